// The gods, pieces and levels of some content. The built-in ones are read when first needed, so
// that a classic game never pays for them.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "content/fixed_level.h"
#include "content/god.h"
#include "content/keyed.h"
#include "content/piece.h"

namespace yendor {

// Every list is in order of name.
struct Collection {
  // What a user has added, until it is read.
  std::vector<Node> god_entries;
  std::vector<Node> piece_documents;
  std::vector<Node> level_documents;
  std::vector<Node> keyed_documents;

  Lazy<std::vector<God>> gods;
  Lazy<std::vector<Piece>> pieces;
  std::vector<Lazy<FixedLevel>> built_in_levels{BuiltInLevelFiles().size()};
  Lazy<std::vector<FixedLevel>> user_levels;
  Lazy<KeyedLevel> keyed;
};

const std::vector<God>& GodsOf(const Content& content);
const std::vector<Piece>& PiecesOf(const Content& content);
const std::vector<FixedLevel>& UserLevelsOf(const Content& content);
// If a user gives any of its files, theirs are all that it has.
const KeyedLevel& KeyedLevelOf(const Content& content);

// In order of file name; none for a level that is not drawn. A user's files for a level take the
// place of the built-in ones.
std::vector<const FixedLevel*> VariantsOf(const Content& content, Special special, Role role);

// Each takes a name as people type it, and is null if there is none.
const God* FindGod(const Content& content, std::string_view typed);
const Piece* FindPiece(const Content& content, std::string_view typed);
// Whatever a placed piece of this name runs on: a piece, a creed, a level's or the scenario's own.
const Piece* FindWired(const Ruleset& rules, std::string_view name);
// All of those but the scenario's.
std::vector<const Piece*> AllWired(const Content& content);

// The tables' own, and then those that content declares.
std::vector<const Rule*> RulesOf(const Content& content);
std::vector<const Roll*> RollsOf(const Content& content);
// Null if there is none. Content is read only for a name that the tables lack.
const Roll* FindRoll(const Content& content, std::string_view name);

// Call these within CatchBadInput.
const God& ReadGod(const Content& content, const Node& name);
const Piece& RequirePiece(const Content& content, const Located<std::string>& id);

}  // namespace yendor
