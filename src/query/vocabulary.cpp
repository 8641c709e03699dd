#include "query/vocabulary.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "base/catalog.h"
#include "base/text.h"
#include "content/collection.h"
#include "world/referents.h"

namespace yendor::query {
namespace {

bool Lists(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

template <class Bearer>
void CollectTags(const Game& game, const Pool<Bearer>& bearers, std::vector<std::string>& tags) {
  for (const Bearer& bearer : bearers) {
    if (bearer.tag == TextId::kNone) continue;
    std::string tag = NormalizeName(game.texts[bearer.tag]);
    if (!Lists(tags, tag)) tags.push_back(std::move(tag));
  }
}

void CollectNames(const std::vector<std::string>& declared, std::vector<std::string>& names) {
  for (const std::string& name : declared) {
    if (!Lists(names, name)) names.push_back(name);
  }
}

// By text and not by TextId, since loading a save renumbers the texts.
bool BearsTag(const Game& game, TextId borne, const std::string& tag) {
  return borne != TextId::kNone && SameWord(game.texts[borne], tag);
}

// "newt_corpse", or "statue_of_newt".
std::optional<ItemPattern> ParseRemains(const Content& content, std::string_view name) {
  for (const ItemKind kind : {ItemKind::kCorpse, ItemKind::kStatue, ItemKind::kTin}) {
    const std::string suffix = "_" + content[kind].name;
    const std::string prefix = content[kind].name + "_of_";
    std::optional<Species> species;
    if (name.ends_with(suffix)) {
      species = content.FindSpecies(name.substr(0, name.size() - suffix.size()));
    } else if (name.starts_with(prefix)) {
      species = content.FindSpecies(name.substr(prefix.size()));
    }
    if (species) return ItemPattern{.kind = kind, .species = *species};
  }
  return std::nullopt;
}

template <class Type>
std::vector<std::string> WithKinds(std::vector<std::string> names, const std::vector<Type>& types) {
  for (size_t index = 1; index < types.size(); ++index) names.push_back(types[index].name);
  return names;
}

}  // namespace

void Tags::Collect(const Game& game) {
  CollectTags(game, game.level.monsters, monsters);
  CollectTags(game, game.hero.pack, items);
  CollectTags(game, game.level.items, items);
  ForEachPieceAtHand(game, [&](const PlacedPiece& placed) {
    const Wiring& wiring = placed.found.piece->wiring;
    CollectNames(wiring.monster_tags, monsters);
    CollectNames(wiring.item_tags, items);
    CollectNames(wiring.regions, regions);
    for (const Wiring::Variable& variable : wiring.variables)
      CollectNames({variable.name}, variables);
  });
}

bool Tags::NamesMonster(std::string_view name) const { return Lists(monsters, name); }
bool Tags::NamesItem(std::string_view name) const { return Lists(items, name); }
bool Tags::NamesVariable(std::string_view name) const { return Lists(variables, name); }
bool Tags::NamesRegion(std::string_view name) const { return Lists(regions, name); }

bool MonsterPattern::Matches(const Game& game, const Monster& monster) const {
  if (!tag.empty()) return BearsTag(game, monster.tag, tag);
  return species == Species::kNone || monster.species == species;
}

bool ItemPattern::Matches(const Game& game, const Item& item) const {
  if (!tag.empty()) return BearsTag(game, item.tag, tag);
  return item.kind == kind && (species == Species::kNone || item.species == species);
}

std::optional<MonsterPattern> ParseMonsterPattern(const Vocabulary& known,
                                                  const std::string& name) {
  if (known.tags.NamesMonster(name)) return MonsterPattern{.tag = name};
  if (known.tags.NamesItem(name)) return std::nullopt;
  const Species species = known.content.FindSpecies(name).value_or(Species::kNone);
  if (species == Species::kNone) return std::nullopt;
  return MonsterPattern{.species = species};
}

std::optional<ItemPattern> ParseItemPattern(const Vocabulary& known, const std::string& name) {
  if (known.tags.NamesItem(name)) return ItemPattern{.tag = name};
  const ItemKind kind = known.content.FindItem(name).value_or(ItemKind::kNone);
  if (kind != ItemKind::kNone) return ItemPattern{.kind = kind};
  return ParseRemains(known.content, name);
}

std::vector<std::string> MonsterNames(const Vocabulary& known) {
  return WithKinds(known.tags.monsters, known.content.species);
}

std::vector<std::string> ItemNames(const Vocabulary& known) {
  return WithKinds(known.tags.items, known.content.items);
}

absl::StatusOr<const Rule*> ParseRule(const Vocabulary& known, std::string_view typed) {
  const std::string id = NormalizeName(typed);
  for (const Rule* rule : AllRules()) {
    if (SameWord(rule->id, id)) return rule;
  }
  // Only now is the content read.
  std::vector<std::string> ids;
  for (const Rule* rule : RulesOf(known.content)) {
    if (SameWord(rule->id, id)) return rule;
    ids.emplace_back(rule->id);
  }
  return UnknownName("rule", typed, ids);
}

absl::Status UnknownName(const std::string& what, std::string_view typed,
                         const std::vector<std::string>& candidates) {
  return absl::InvalidArgumentError("unknown " + what + " " + Quoted(Trimmed(typed)) +
                                    SuggestionFor(typed, candidates));
}

std::string AreaNameOf(std::string_view typed) {
  return Trimmed(typed).size() == 1 ? std::string(Trimmed(typed)) : NormalizeName(typed);
}

std::string_view Trimmed(std::string_view typed) {
  const absl::string_view trimmed = absl::StripAsciiWhitespace({typed.data(), typed.size()});
  return {trimmed.data(), trimmed.size()};
}

std::optional<std::string_view> Unquoted(std::string_view typed) {
  if (typed.size() < 2 || typed.front() != '"' || typed.back() != '"') return std::nullopt;
  return typed.substr(1, typed.size() - 2);
}

bool SameWord(std::string_view left, std::string_view right) {
  const auto fold = [](char letter) {
    return letter == ' ' || letter == '-' ? '_' : absl::ascii_tolower(letter);
  };
  return std::ranges::equal(left, right, {}, fold, fold);
}

}  // namespace yendor::query
