#include "rules/monsters/act.h"

#include <algorithm>

#include "rules/astral/astral.h"
#include "rules/combat/melee.h"
#include "rules/combat/table.h"
#include "rules/monsters/belongings.h"
#include "rules/monsters/brawls.h"
#include "rules/monsters/steps.h"
#include "rules/monsters/table.h"
#include "rules/movement/enter.h"
#include "rules/shops/shops.h"
#include "rules/temple/temple.h"
#include "rules/vault/vault.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/sight.h"

namespace yendor::monsters {
namespace {

constexpr int kEarshot = 3;

void Wake(Turn& turn, Monster& monster) {
  monster.asleep = false;
  turn.Emit(kBehave, kWakes, {.actor = monster});
}

void Shriek(Turn& turn, Monster& shrieker) {
  turn.Emit(kBehave, kShrieks, {.actor = shrieker});
  for (Monster& monster : turn.level().monsters) {
    if (monster.asleep) Wake(turn, monster);
  }
  if (!IsExtinct(turn.game(), Species::kPurpleWorm) && turn.Chance(kCallsWorm, 1, 10)) {
    Spawn(turn, kBehave, {.species = Species::kPurpleWorm, .near = shrieker.at});
  }
}

// Nowhere if it can get no closer than it is.
Point LandingNear(const Game& game, const Monster& monster, Point goal) {
  const Point to = SquaresFor(game, game.TypeOf(monster)).NearestTo(goal);
  return to != kNowhere && Distance(to, goal) < Distance(monster.at, goal) ? to : kNowhere;
}

void Jump(Turn& turn, Monster& monster, Point to) {
  monster.trapped = 0;
  MoveMonster(turn, kBehave, monster, to);
}

// True if it spent the action, which waiting by the stair does too.
bool Covet(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  const bool adjacent = Adjacent(monster.at, game.hero.at);
  const auto stair = std::ranges::find(game.level.exits, ExitKind::kUp, &Exit::kind);
  const bool retreats = IsBadlyHurt(monster) && stair != game.level.exits.end();
  if (!retreats && (adjacent || monster.fleeing > 0)) return false;

  const Point to = LandingNear(game, monster, retreats ? stair->at : game.hero.at);
  if (to == kNowhere) return retreats && !adjacent;
  if (retreats) turn.Emit(kBehave, kRetreats, {.actor = monster});
  Jump(turn, monster, to);
  if (Adjacent(to, game.hero.at)) turn.Emit(kBehave, kArrivesBeside, {.actor = monster});
  movement::SettleMonster(turn, monster);
  return true;
}

void Pursue(Turn& turn, Monster& monster, bool sees_hero) {
  if (monster.goal != kNowhere && StepNearer(turn, kBehave, monster, monster.goal)) return;
  if (sees_hero) return;
  monster.goal = kNowhere;
  Wander(turn, monster);
}

void ActAsEnemy(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  const SpeciesType& type = game.TypeOf(monster);
  const bool adjacent = Adjacent(monster.at, game.hero.at);
  const bool sees_hero = adjacent || InLineOfSight(game, monster.at);
  const bool has_hands = type.Is(Trait::kHands);
  if (sees_hero) monster.goal = game.hero.at;

  if (has_hands && game.caches.has_monster_gear && UseBelongings(turn, monster)) return;
  if (type.Is(Trait::kCovetous) && Covet(turn, monster)) return;
  if (monster.fleeing > 0 && (StepAway(turn, monster) || !adjacent)) return;
  if (adjacent) {
    if (type.Is(Trait::kShrieks)) Shriek(turn, monster);
    combat::AttackHero(turn, monster);
    return;
  }
  if (sees_hero && combat::AttackFromAfar(turn, monster)) return;
  if (has_hands && game.caches.littered.Has(monster.at) && PickUpLoot(turn, monster)) return;
  Pursue(turn, monster, sees_hero);
}

// True if holding the hero is all that it does with this action.
bool KeepHold(Turn& turn, Monster& holder) {
  if (!holder.hostile() || holder.fleeing > 0 || !Adjacent(holder.at, turn.hero().at)) {
    ReleaseHero(turn, combat::kEffects);
    return false;
  }
  combat::AttackHero(turn, holder);
  return true;
}

}  // namespace

void Act(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  if (monster.guardian && astral::GuardianSuccumbs(turn, monster)) return;
  if (game.hero.held_by == monster.id && KeepHold(turn, monster)) return;
  const bool in_conflict = Has(game, Property::kConflict) && InLineOfSight(game, monster.at);
  if (in_conflict && ActInConflict(turn, monster)) return;

  if (vault::IsTheGuard(game, monster)) {
    vault::GuardActs(turn, monster);
  } else if (monster.ministry.altar != kNowhere) {
    temple::PriestActs(turn, monster);
  } else if (monster.species == Species::kShopkeeper) {
    shops::KeeperActs(turn, monster);
  } else {
    ActByNature(turn, monster);
  }
}

void ActByNature(Turn& turn, Monster& monster) {
  switch (monster.attitude) {
    case Attitude::kHostile:
      ActAsEnemy(turn, monster);
      break;
    case Attitude::kPeaceful:
      Wander(turn, monster);
      break;
    case Attitude::kTame:
      ActAsAlly(turn, monster);
      break;
  }
}

void MaybeWake(Turn& turn, Monster& monster) {
  if (Distance(monster.at, turn.hero().at) > kEarshot || !IsHeroBeset(turn.game())) return;
  if (turn.Chance(kFightWakes, 1, 3)) Wake(turn, monster);
}

}  // namespace yendor::monsters
