// The names that a value or a script line may use, and how they pick out things.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "base/text.h"
#include "query/fields.h"

namespace yendor::query {

// Normalized. A tag stays a known name after its bearer is gone.
struct Tags {
  std::vector<std::string> monsters;
  std::vector<std::string> items;
  std::vector<std::string> variables;
  std::vector<std::string> regions;

  // Adds those on the current level and in the pack, and all that its pieces declare.
  void Collect(const Game& game);
  bool NamesMonster(std::string_view name) const;
  bool NamesItem(std::string_view name) const;
  bool NamesVariable(std::string_view name) const;
  bool NamesRegion(std::string_view name) const;
};

// Needed only while parsing: what is parsed keeps no reference to it.
struct Vocabulary {
  const Content& content;
  const Tags& tags;
  LocalNames* locals = nullptr;  // Null outside a trigger.
};

// Picks monsters by tag or by species. With neither, it picks them all.
struct MonsterPattern {
  std::string tag;
  Species species = Species::kNone;

  bool Matches(const Game& game, const Monster& monster) const;
};

// Picks items by tag or by kind, as in "corpse", perhaps with a species, as in "newt_corpse".
struct ItemPattern {
  std::string tag;
  ItemKind kind = ItemKind::kNone;
  Species species = Species::kNone;

  bool Matches(const Game& game, const Item& item) const;
};

// These take normalized names. A tag hides a kind of the same name.
std::optional<MonsterPattern> ParseMonsterPattern(const Vocabulary& known, const std::string& name);
std::optional<ItemPattern> ParseItemPattern(const Vocabulary& known, const std::string& name);

// For suggestions: the tags, and then the kinds.
std::vector<std::string> MonsterNames(const Vocabulary& known);
std::vector<std::string> ItemNames(const Vocabulary& known);

absl::StatusOr<const Rule*> ParseRule(const Vocabulary& known, std::string_view typed);

// `unknown WHAT "TYPED"`, with a suggestion if a candidate is close.
absl::Status UnknownName(const std::string& what, std::string_view typed,
                         const std::vector<std::string>& candidates);

// Normalized, unless it is one character of a map, whose case counts.
std::string AreaNameOf(std::string_view typed);

std::string_view Trimmed(std::string_view typed);
// What lies between double quotes, if the text starts and ends with one.
std::optional<std::string_view> Unquoted(std::string_view typed);
// Ignores letter case, and takes spaces and hyphens for underscores. It does not allocate.
bool SameWord(std::string_view left, std::string_view right);

}  // namespace yendor::query
