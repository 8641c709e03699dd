#include "rules/monsters/quirks.h"

#include <algorithm>

#include "base/line_of_sight.h"
#include "content/thing_reader.h"
#include "rules/combat/melee.h"
#include "rules/monsters/act.h"
#include "rules/monsters/steps.h"
#include "rules/monsters/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/trade.h"

namespace yendor::monsters {
namespace {

constexpr int kTurnsOfRage = 20;

// It is no action, so the moth still moves and bites.
void SpreadRage(Turn& turn, const Monster& moth) {
  Game& game = turn.game();
  BitGrid others = LineOfSight(game.caches.transparent, moth.at) & game.caches.occupied;
  others.Remove(moth.at);
  const Point at = turn.AnyOf(kWhoIsEnraged, others);
  if (at != kNowhere) Enrage(turn, kBerserk, *MonsterAt(game, at), kTurnsOfRage);
}

bool Devour(Turn& turn, Monster& monster) {
  Game& game = turn.game();
  const Item* top = TopItemAt(game, monster.at);
  if (top == nullptr || IsIndestructible(game, *top) || HoldsGoods(game, *top) ||
      game.TypeOf(*top).Is(ItemTrait::kArtifact) ||
      game.TypeOf(*top).item_class == ItemClass::kStone) {
    return false;
  }
  turn.Emit(kDevour, kDevours, {.actor = monster, .item = top, .to = monster.at});
  turn.Did(Deed::kEat, {.actor = {.monster = monster.id},
                        .target = {.item = top->id},
                        .item = top->id,
                        .here = monster.at});
  DestroyItem(turn, kDevour, *FindItem(game, top->id));
  return true;
}

bool HasHeroToFight(const Game& game, const Monster& monster) {
  return monster.hostile() && (monster.goal != kNowhere || InLineOfSight(game, monster.at));
}

}  // namespace

bool KeepStance(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  turn.Mark(kStance);
  switch (monster.stance) {
    case Stance::kWaiting:
      if (!InLineOfSight(game, monster.at) && monster.hp == monster.max_hp) return true;
      monster.stance = Stance::kFree;
      return false;
    case Stance::kPosted:
      if (HasHeroToFight(game, monster) || monster.tame()) return false;
      if (monster.at != monster.post && !March(turn, kStance, monster, monster.post))
        monster.post = monster.at;
      return true;
    case Stance::kMarching:
      if (Distance(monster.at, monster.post) > 1 && March(turn, kStance, monster, monster.post))
        return true;
      monster.stance = Stance::kPosted;
      return true;
    case Stance::kHunting:
      if (Monster* quarry = turn.level().FindMonster(monster.quarry))
        return Hunt(turn, kStance, monster, *quarry);
      monster.stance = Stance::kFree;
      monster.quarry = MonsterId::kNone;
      return false;
    case Stance::kInert:
      return true;
    case Stance::kFree:
      break;
  }
  return false;
}

bool Indulge(Turn& turn, Monster& monster) {
  const SpeciesType& type = turn.TypeOf(monster);
  if (type.Is(Trait::kEnrages)) SpreadRage(turn, monster);
  return type.Is(Trait::kDevours) && Devour(turn, monster);
}

void Enrage(Turn& turn, const Rule& rule, Monster& monster, int turns) {
  if (monster.berserk == 0 && turns > 0) turn.Emit(rule, kRages, {.actor = monster});
  monster.berserk = static_cast<int16_t>(std::min(turns, kLongestTimer));
  if (turns > 0) monster.asleep = false;
}

void Unmask(Turn& turn, Monster& mimic) {
  mimic.asleep = false;
  turn.Emit(kDisguise, kUnmasked, {.actor = mimic, .to = mimic.at});
}

bool Hunt(Turn& turn, const Rule& rule, Monster& monster, Monster& foe) {
  if (&foe == &monster) return false;
  if (!Adjacent(monster.at, foe.at)) {
    const Rule& steps = RuleOfSteps(monster);
    return StepNearer(turn, steps, monster, foe.at) || March(turn, steps, monster, foe.at);
  }
  turn.Emit(rule, kSetsUpon, {.actor = monster, .target = foe});
  combat::AttackMonster(turn, monster, foe);
  return true;
}

// Ripples spread from the goal until one touches the monster. Other creatures do not stop them, so
// it waits behind whoever is in its way.
bool March(Turn& turn, const Rule& rule, Monster& monster, Point goal) {
  const Game& game = turn.game();
  if (!goal.on_map()) return false;
  BitGrid open = game.caches.ground - game.caches.boulders - game.caches.trapped;
  if (turn.TypeOf(monster).Is(Trait::kHands)) open = open | game.caches.unlocked_doors;
  if (monster.stance == Stance::kMarching) open = open | DoorsKnownTo(game, monster);
  const BitGrid beside = BitGrid::Of(Rectangle::Around(monster.at, 1, 1));
  BitGrid reached;
  reached.Add(goal);
  while (!reached.Meets(beside)) {
    const BitGrid wider = reached | (reached.Grown() & open);
    if (wider == reached) return false;
    reached = wider;
  }
  // The second round finds the way round a door's frame, or a friend.
  for (const BitGrid& ahead : {reached, reached.Grown() & open}) {
    for (const Point step : kSteps) {
      if (ahead.Has(monster.at + step) && StepTo(turn, rule, monster, monster.at + step))
        return true;
    }
  }
  return true;
}

}  // namespace yendor::monsters
