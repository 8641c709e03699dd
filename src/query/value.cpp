// Reading values. Parsing them is in value_parser.cpp.
#include "query/value.h"
#include "world/pieces.h"
#include "world/referents.h"

#include <algorithm>

namespace yendor::query {
namespace {

// The match that ranks lowest, and the first among equals.
template <class Entry, class Pattern, class Rank>
const Entry* BestMatch(const Game& game, const Pool<Entry>& pool, const Pattern& pattern,
                       Rank rank) {
  const Entry* best = nullptr;
  for (const Entry& entry : pool) {
    if (pattern.Matches(game, entry) && (best == nullptr || rank(entry) < rank(*best))) {
      best = &entry;
    }
  }
  return best;
}

// Carried, or else the nearest on the floor, or else any.
const Item* FirstItem(const Game& game, const ItemPattern& pattern) {
  const auto remoteness = [&](const Item& item) {
    if (item.place.holder == Holder::kHero) return 0;
    return item.place.holder == Holder::kFloor ? Distance(game.hero.at, item.place.at) : kColumns;
  };
  const Item* carried = BestMatch(game, game.hero.pack, pattern, remoteness);
  return carried != nullptr ? carried : BestMatch(game, game.level.items, pattern, remoteness);
}

int64_t CountItems(const Game& game, const ItemPattern& pattern) {
  int64_t total = pattern.kind == ItemKind::kGold ? game.hero.gold : 0;
  for (const Pool<Item>* pool : {&game.hero.pack, &game.level.items}) {
    for (const Item& item : *pool) total += pattern.Matches(game, item) ? item.count : 0;
  }
  return total;
}

int64_t CountTerrain(const Level& level, Terrain terrain) {
  const int unused_column = terrain == Terrain::kRock ? kRows : 0;
  return std::ranges::count(level.terrain.cells, terrain) - unused_column;
}

std::optional<int64_t> FindVariable(const Game& game, const std::string& name) {
  std::optional<int64_t> value;
  ForEachPieceAtHand(game, [&](const PlacedPiece& placed) {
    for (const Variable& variable : placed.variables) {
      if (!value && game.texts[variable.name] == name) value = variable.value;
    }
  });
  return value;
}

// Its first square. `here` is the hero's.
Point FindRegion(const Game& game, const std::string& name) {
  Point first = name == "here" ? game.hero.at : kNowhere;
  ForEachPieceAtHand(game, [&](const PlacedPiece& placed) {
    const BitGrid squares = RegionNamed(game, placed, name);
    if (first == kNowhere && !squares.empty()) first = squares.Nth(0);
  });
  return first;
}

// Only an ended game has a record, so this copy is never made in play.
Game AsInBones(const Game& game) {
  Game grave = game;
  grave.level = game.bones->level;
  grave.level.id = game.level.id;
  grave.texts = game.bones->texts;
  grave.creed = {};
  grave.realm = {};
  grave.hero.pack = {};
  grave.hero.gold = 0;
  return grave;
}

}  // namespace

const void* Value::FindSubject(const Game& game) const {
  switch (source_) {
    case Source::kMonster:
      return BestMatch(game, game.level.monsters, monsters_,
                       [&](const Monster& monster) { return Distance(game.hero.at, monster.at); });
    case Source::kItem:
      return FirstItem(game, items_);
    case Source::kSpeciesLore:
      return &game.species_lore[monsters_.species];
    case Source::kItemLore:
      return &game.item_lore[items_.kind];
    default:
      return &game;
  }
}

std::optional<int64_t> Value::Read(const Context& context) const {
  if (!in_bones_) return ReadHere(context);
  if (context.game.bones == nullptr) return std::nullopt;
  return ReadHere(
      {.game = AsInBones(context.game), .origin = context.origin, .fired = context.fired});
}

std::optional<int64_t> Value::ReadHere(const Context& context) const {
  const Game& game = context.game;
  switch (source_) {
    case Source::kNumber:
    case Source::kWord:
      return number_;
    case Source::kMonsterCount:
      return std::count_if(
          game.level.monsters.begin(), game.level.monsters.end(),
          [&](const Monster& monster) { return monsters_.Matches(game, monster); });
    case Source::kItemCount:
      return CountItems(game, items_);
    case Source::kTrapCount:
      return std::ranges::count(game.level.traps, static_cast<TrapKind>(number_), &Trap::kind);
    case Source::kTerrainCount:
      return CountTerrain(game.level, static_cast<Terrain>(number_));
    case Source::kFired:
      return context.fired == nullptr ? 0 : context.fired->Of(rule_);
    case Source::kOperation:
    case Source::kDistance:
      return ReadOperands(context);
    case Source::kVariable:
      return FindVariable(game, key_);
    case Source::kRegion: {
      const Point at = FindRegion(game, key_);
      return at.on_map() ? std::optional(field_.ReadFrom(context, &at)) : std::nullopt;
    }
    case Source::kSave: {
      const std::optional<int64_t> level = operands_.front().Read(context);
      return level ? std::optional<int64_t>(
                         context.locals->Saves(static_cast<int>(*level), static_cast<int>(number_)))
                   : std::nullopt;
    }
    case Source::kDice:
      return context.locals->Roll(dice_);
    case Source::kLocal:
      return context.locals->Number(static_cast<size_t>(number_));
    case Source::kSubject:
      return ReadSubject(context, context.locals->First(static_cast<size_t>(number_)));
    case Source::kSubjectCount:
      return context.locals->Count(static_cast<size_t>(number_));
    default:
      const void* subject = FindSubject(game);
      if (subject == nullptr) return std::nullopt;
      return field_.ReadFrom(context, subject);
  }
}

std::optional<int64_t> Value::ReadOperands(const Context& context) const {
  std::array<int64_t, 4> ends{};
  std::optional<int64_t> result;
  for (size_t index = 0; index < operands_.size(); ++index) {
    const std::optional<int64_t> operand = operands_[index].Read(context);
    if (!operand) return std::nullopt;
    ends[index % ends.size()] = *operand;
    result = result ? Calculate(*result, operation_, *operand) : operand;
  }
  if (source_ != Source::kDistance) return result;
  return std::max(std::abs(ends[0] - ends[2]), std::abs(ends[1] - ends[3]));
}

// A creature or an item that lacks the field has that of its square.
std::optional<int64_t> Value::ReadSubject(const Context& context, Referent subject) const {
  const Game& game = context.game;
  if (subject.hero && readings_.hero.read != nullptr)
    return readings_.hero.ReadFrom(context, &game);
  const Monster* monster = readings_.monster.read != nullptr ? MonsterOf(game, subject) : nullptr;
  if (monster != nullptr) return readings_.monster.ReadFrom(context, monster);
  const Item* item = readings_.item.read != nullptr ? ItemOf(game, subject) : nullptr;
  if (item != nullptr) return readings_.item.ReadFrom(context, item);
  const Point at = readings_.square.read != nullptr ? PlaceOf(game, subject) : kNowhere;
  return at.on_map() ? std::optional(readings_.square.ReadFrom(context, &at)) : std::nullopt;
}

std::string_view Value::TextOf(const Game& game, int64_t number) const {
  if (is_literal()) return name_;
  return (in_bones_ ? game.bones->texts : game.texts)[static_cast<TextId>(number)];
}

std::optional<std::string> Value::Spell(const Context& context) const {
  if (is_literal()) return name_;
  const std::optional<int64_t> number = Read(context);
  if (!number) return std::nullopt;
  if (words() == nullptr) return std::to_string(*number);
  if (words() == &kFreeText) return std::string(TextOf(context.game, *number));
  return words()->list(context.game.content()).at(static_cast<size_t>(*number));
}

}  // namespace yendor::query
