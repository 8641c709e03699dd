// Magic that tells the hero things: identifying, detecting, mapping and scrying.
#include <optional>

#include "rules/combat/table.h"
#include "rules/gehennom/table.h"
#include "rules/items/effects.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/items/words.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::items {
namespace {

constexpr EnumSet<Special> kUnmappable{Special::kValley, Special::kSanctum, Special::kAstral};
constexpr int kScryingDie = 20;
constexpr char kTrapSymbol = '^';

void Study(Turn& turn, const Rule& rule, Item& item) {
  Identify(turn, item);
  turn.Emit(rule, kIdentifies, {.item = &item});
}

// Each of these puts what it finds on the hero's map or into events, and returns how many.
int RevealItems(Game& game, std::optional<char> symbol) {
  int found = 0;
  for (const Item& item : game.level.items) {
    const ItemType& look = game.content()[LookOf(game, item)];
    if (item.place.holder != Holder::kFloor || symbol.value_or(look.symbol) != look.symbol)
      continue;
    RememberItem(game, item.place.at, &item);
    game.caches.stale.Add(item.place.at);
    ++found;
  }
  return found;
}

int RevealCreatures(Turn& turn, char symbol) {
  int found = 0;
  for (const Monster& monster : turn.level().monsters) {
    const SpeciesType& type = turn.TypeOf(monster);
    if (type.symbol != symbol) continue;
    turn.Emit(combat::kSpecial, kBallShowsCreature, {.to = monster.at, .word = type.title.c_str()});
    ++found;
  }
  return found;
}

int RevealTraps(Turn& turn) {
  int found = 0;
  for (const Trap& trap : turn.level().traps) {
    if (trap.kind == TrapKind::kVibratingSquare) continue;  // Only a step finds that.
    RevealTrap(turn, trap.at);
    RememberScenery(turn.game(), trap.at);
    ++found;
  }
  return found;
}

bool IsDrawnAs(Terrain terrain, char symbol) {
  switch (symbol) {
    case '<':
      return terrain == Terrain::kUpStair;
    case '>':
      return terrain == Terrain::kDownStair;
    case '_':
      return terrain == Terrain::kAltar;
    case '{':
      return terrain == Terrain::kFountain;
    case '\\':
      return terrain == Terrain::kThrone;
    case '}':
      return kLiquids.Has(terrain);
    case '+':
      return kShutDoors.Has(terrain);
    default:
      return false;
  }
}

int RevealFeatures(Game& game, char symbol) {
  int found = 0;
  kWholeMap.ForEach([&](Point at) {
    if (!IsDrawnAs(game.level.terrain[at], symbol)) return;
    RememberScenery(game, at);
    ++found;
  });
  return found;
}

}  // namespace

void IdentifyPack(Turn& turn, const Rule& rule) {
  ForEachItemIn(turn.game(), Place::Pack(), [&](Item& item) { Study(turn, rule, item); });
}

void AnswerIdentify(Turn& turn, const Question& /*question*/, Item* item) {
  if (item == nullptr) {
    turn.Emit(world::kIdentify, world::kNothingHappens);
  } else {
    Study(turn, world::kIdentify, *item);
  }
}

bool DetectObjects(Turn& turn, const Rule& rule) {
  const int found = RevealItems(turn.game(), std::nullopt);
  if (found > 0) turn.Emit(rule, kDetects, {.actor = turn.hero(), .amount = found});
  return found > 0;
}

void MapLevel(Turn& turn, const Rule& rule) {
  if (kUnmappable.Has(turn.level().special)) {
    turn.Mark(gehennom::kValleyLayout);
    turn.Emit(rule, kMapFails, {.actor = turn.hero()});
    return;
  }
  kWholeMap.ForEach([&](Point at) { RememberScenery(turn.game(), at); });
  turn.Emit(rule, kMaps, {.actor = turn.hero()});
}

Rejection CheckScry(const Game& /*game*/, std::string_view text) {
  return SymbolIn(text) ? nullptr : "answer with one map symbol, such as ^ for traps";
}

void AnswerScry(Turn& turn, const Question& /*question*/, std::string_view text) {
  const int roll = turn.Range(kBallClears, 1, kScryingDie);
  if (roll > turn.hero().attributes[Attribute::kIntelligence]) {
    turn.Emit(combat::kSpecial, kBallClouds, {.actor = turn.hero()});
    return;
  }
  const char symbol = SymbolIn(text).value_or(' ');
  int found = RevealCreatures(turn, symbol);
  found += RevealItems(turn.game(), symbol);
  found += symbol == kTrapSymbol ? RevealTraps(turn) : RevealFeatures(turn.game(), symbol);
  turn.Emit(combat::kSpecial, kBallShows, {.actor = turn.hero(), .amount = found});
}

}  // namespace yendor::items
