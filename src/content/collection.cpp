#include "content/collection.h"

#include <algorithm>

#include "base/catalog.h"

namespace yendor {
namespace {

constexpr std::string_view kLevelPrefix = "level.";

// A later entry replaces an earlier one of its name.
template <class Entry>
void AddOrReplace(std::vector<Entry>& entries, Entry entry) {
  const std::string name = NormalizeName(entry.name);
  const auto place = std::ranges::lower_bound(
      entries, name, {}, [](const Entry& other) { return NormalizeName(other.name); });
  if (place != entries.end() && NormalizeName(place->name) == name) {
    *place = std::move(entry);
  } else {
    entries.insert(place, std::move(entry));
  }
}

std::vector<God> ReadGods(const Collection& collection) {
  std::vector<God> gods;
  const Node built_in = ParseDocument(BuiltInGodsFile().text, BuiltInGodsFile().name);
  for (const Node& entry : built_in.Entries()) AddOrReplace(gods, ReadGodEntry(entry));
  for (const Node& entry : collection.god_entries) AddOrReplace(gods, ReadGodEntry(entry));
  return gods;
}

std::vector<Piece> ReadPieces(const Content& content) {
  std::vector<Piece> pieces;
  for (const EmbeddedFile& file : BuiltInPieceFiles()) {
    AddOrReplace(pieces, ReadPiece(content, ParseDocument(file.text, file.name)));
  }
  for (const Node& document : content.collection->piece_documents) {
    AddOrReplace(pieces, ReadPiece(content, document));
  }
  return pieces;
}

const FixedLevel& BuiltInLevel(const Content& content, size_t index) {
  return content.collection->built_in_levels[index].Get([&] {
    const EmbeddedFile& file = BuiltInLevelFiles()[index];
    return ReadFixedLevel(content, ParseDocument(file.text, file.name));
  });
}

// The name alone tells which levels a built-in file may draw, so that the others need not be read.
bool MayDraw(const EmbeddedFile& file, Special special) {
  const auto first_word = [](std::string_view name) {
    return name.substr(0, name.find_first_of("_."));
  };
  return first_word(file.name) == first_word(NameOf(special));
}

// A role with files of its own gets only those.
void KeepFittingRole(std::vector<const FixedLevel*>& variants, Role role) {
  const auto names_role = [role](const FixedLevel* level) {
    return std::ranges::count(level->roles, role) > 0;
  };
  const bool has_own = std::ranges::any_of(variants, names_role);
  std::erase_if(variants, [&](const FixedLevel* level) {
    return has_own ? !names_role(level) : !level->roles.empty();
  });
}

template <class Entry>
std::vector<const Entry*> WithDeclared(const Content& content, std::span<const Entry* const> tabled,
                                       const std::deque<Entry>& (Declarations::*list)() const) {
  std::vector<const Entry*> entries(tabled.begin(), tabled.end());
  for (const Piece* piece : AllWired(content)) {
    if (piece->declarations == nullptr) continue;
    for (const Entry& entry : (*piece->declarations.*list)()) entries.push_back(&entry);
  }
  return entries;
}

}  // namespace

const std::vector<God>& GodsOf(const Content& content) {
  return content.collection->gods.Get([&] { return ReadGods(*content.collection); });
}

const std::vector<Piece>& PiecesOf(const Content& content) {
  return content.collection->pieces.Get([&] { return ReadPieces(content); });
}

const std::vector<FixedLevel>& UserLevelsOf(const Content& content) {
  return content.collection->user_levels.Get([&] {
    std::vector<FixedLevel> levels;
    for (const Node& document : content.collection->level_documents) {
      levels.emplace_back(ReadFixedLevel(content, document)).is_users = true;
    }
    return levels;
  });
}

const KeyedLevel& KeyedLevelOf(const Content& content) {
  return content.collection->keyed.Get([&] {
    std::vector<Node> documents = content.collection->keyed_documents;
    if (documents.empty()) {
      for (const EmbeddedFile& file : BuiltInKeyedFiles())
        documents.push_back(ParseDocument(file.text, file.name));
    }
    return ReadKeyedLevel(content, documents);
  });
}

std::vector<const FixedLevel*> VariantsOf(const Content& content, Special special, Role role) {
  std::vector<const FixedLevel*> variants;
  if (special == Special::kNone) return variants;
  for (const FixedLevel& level : UserLevelsOf(content)) {
    if (level.levels.Has(special)) variants.push_back(&level);
  }
  KeepFittingRole(variants, role);
  if (!variants.empty()) return variants;

  for (size_t index = 0; index < BuiltInLevelFiles().size(); ++index) {
    if (!MayDraw(BuiltInLevelFiles()[index], special)) continue;
    const FixedLevel& level = BuiltInLevel(content, index);
    if (level.levels.Has(special)) variants.push_back(&level);
  }
  KeepFittingRole(variants, role);
  return variants;
}

const God* FindGod(const Content& content, std::string_view typed) {
  const std::string name = NormalizeName(typed);
  for (const God& god : GodsOf(content)) {
    if (god.name == name || NormalizeName(god.title) == name) return &god;
  }
  return nullptr;
}

const Piece* FindPiece(const Content& content, std::string_view typed) {
  const std::vector<Piece>& pieces = PiecesOf(content);
  const std::string name = NormalizeName(typed);
  const auto name_of = [](const Piece& piece) { return NormalizeName(piece.name); };
  const auto found = std::ranges::lower_bound(pieces, name, {}, name_of);
  return found != pieces.end() && name_of(*found) == name ? &*found : nullptr;
}

const Piece* FindWired(const Ruleset& rules, std::string_view name) {
  if (rules.scenario != nullptr && rules.scenario->name == name) return rules.scenario.get();
  const Piece* piece = name.starts_with(kLevelPrefix) ? nullptr : FindPiece(*rules.content, name);
  if (piece != nullptr) return piece;
  for (const Piece* other : AllWired(*rules.content)) {
    if (other->name == name) return other;
  }
  return nullptr;
}

std::vector<const Piece*> AllWired(const Content& content) {
  std::vector<const Piece*> wired;
  for (const Piece& piece : PiecesOf(content)) wired.push_back(&piece);
  for (const God& god : GodsOf(content)) wired.push_back(god.creed.get());
  for (const FixedLevel& level : UserLevelsOf(content)) {
    if (level.wired != nullptr) wired.push_back(level.wired.get());
  }
  wired.push_back(&KeyedLevelOf(content).piece);
  return wired;
}

std::vector<const Rule*> RulesOf(const Content& content) {
  return WithDeclared(content, AllRules(), &Declarations::rules);
}

std::vector<const Roll*> RollsOf(const Content& content) {
  return WithDeclared(content, AllRolls(), &Declarations::rolls);
}

const Roll* FindRoll(const Content& content, std::string_view name) {
  if (const Roll* roll = FindRoll(name)) return roll;
  const std::string wanted = NormalizeName(name);
  for (const Roll* roll : RollsOf(content)) {
    if (NormalizeName(roll->name) == wanted) return roll;
  }
  return nullptr;
}

const God& ReadGod(const Content& content, const Node& name) {
  if (const God* god = FindGod(content, name.Text())) return *god;
  std::vector<std::string> names;
  for (const God& god : GodsOf(content)) names.push_back(god.name);
  name.RefuseUnknown("god", name.text, names);
}

const Piece& RequirePiece(const Content& content, const Located<std::string>& id) {
  if (const Piece* piece = FindPiece(content, id.value)) return *piece;
  std::vector<std::string> names;
  for (const Piece& piece : PiecesOf(content)) names.push_back(piece.name);
  id.where.Refuse("unknown piece " + Quoted(id.value) + SuggestionFor(id.value, names));
}

}  // namespace yendor
