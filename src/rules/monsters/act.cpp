#include "rules/monsters/act.h"

#include <algorithm>

#include "rules/astral/astral.h"
#include "rules/combat/melee.h"
#include "rules/combat/table.h"
#include "rules/gehennom/gehennom.h"
#include "rules/monsters/belongings.h"
#include "rules/monsters/brawls.h"
#include "rules/monsters/quirks.h"
#include "rules/monsters/steps.h"
#include "rules/monsters/table.h"
#include "rules/movement/enter.h"
#include "rules/quest/quest.h"
#include "rules/shops/shops.h"
#include "rules/temple/temple.h"
#include "rules/vault/vault.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/seals.h"
#include "world/sight.h"

namespace yendor::monsters {
namespace {

constexpr int kEarshot = 3;

void Wake(Turn& turn, const Rule& rule, Monster& monster) {
  monster.asleep = false;
  turn.Emit(rule, kWakes, {.actor = monster});
}

void Shriek(Turn& turn, Monster& shrieker) {
  turn.Emit(kBehave, kShrieks, {.actor = shrieker});
  WakeLevel(turn, kBehave);
  if (!IsExtinct(turn.game(), Species::kPurpleWorm) && turn.Chance(kCallsWorm, 1, 10)) {
    Spawn(turn, kBehave, {.species = Species::kPurpleWorm, .near = shrieker.at});
  }
}

// Nowhere if it can get no closer than it is, or if a seal lies between.
Point LandingNear(const Game& game, const Monster& monster, Point goal) {
  if (game.level.sealed.Has(goal) != game.level.sealed.Has(monster.at)) return kNowhere;
  const Point to =
      OnSameSide(game.level, SquaresFor(game, game.TypeOf(monster)), goal).NearestTo(goal);
  return to != kNowhere && Distance(to, goal) < Distance(monster.at, goal) ? to : kNowhere;
}

void Jump(Turn& turn, Monster& monster, Point to) {
  MoveMonster(turn, kBehave, monster, to);
  if (Adjacent(to, turn.hero().at)) turn.Emit(kBehave, kArrivesBeside, {.actor = monster});
  movement::SettleMonster(turn, monster);
}

// Nowhere if there is none on its side of any seal.
Point UpStairFor(const Level& level, const Monster& monster) {
  const auto stair = std::ranges::find_if(level.exits, [&](const Exit& exit) {
    return exit.kind == ExitKind::kUp && level.sealed.Has(exit.at) == level.sealed.Has(monster.at);
  });
  return stair != level.exits.end() ? stair->at : kNowhere;
}

// True if it spent the action, which waiting by the stair does too.
bool Covet(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  const bool adjacent = Adjacent(monster.at, game.hero.at);
  const Point stair = IsBadlyHurt(monster) ? UpStairFor(game.level, monster) : kNowhere;
  const bool retreats = stair != kNowhere;
  if (!retreats && (adjacent || monster.fleeing > 0)) return false;

  const Point to = LandingNear(game, monster, retreats ? stair : game.hero.at);
  if (to == kNowhere) return retreats && !adjacent;
  if (retreats) turn.Emit(kBehave, kRetreats, {.actor = monster});
  Jump(turn, monster, to);
  return true;
}

void Pursue(Turn& turn, Monster& monster, bool sees_hero) {
  if (monster.goal != kNowhere && StepNearer(turn, RuleOfSteps(monster), monster, monster.goal))
    return;
  if (sees_hero) return;
  monster.goal = kNowhere;
  Wander(turn, monster);
}

void ActAsEnemy(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  const SpeciesType& type = game.TypeOf(monster);
  const bool adjacent = Adjacent(monster.at, game.hero.at);
  const bool sees_hero = adjacent || game.caches.in_line.HasUnchecked(monster.at);
  const bool has_hands = type.Is(Trait::kHands);
  if (sees_hero) monster.goal = game.hero.at;

  if (game.caches.has_monster_gear && has_hands && UseBelongings(turn, monster)) return;
  if (type.Is(Trait::kCovetous) && Covet(turn, monster)) return;
  if (monster.fleeing > 0 && (StepAway(turn, monster) || !adjacent)) return;
  if (adjacent) {
    if (type.Is(Trait::kShrieks)) Shriek(turn, monster);
    combat::AttackHero(turn, monster);
    return;
  }
  if (sees_hero && combat::AttackFromAfar(turn, monster)) return;
  if (game.caches.littered.HasUnchecked(monster.at) && has_hands && PickUpLoot(turn, monster))
    return;
  Pursue(turn, monster, sees_hero);
}

bool ActsOddly(Turn& turn, Monster& monster) {
  if (monster.stance != Stance::kFree && KeepStance(turn, monster)) return true;
  return turn.TypeOf(monster).traits.Meets(kQuirks) && Indulge(turn, monster);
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
  if (monster.stance == Stance::kInert) return;
  if (monster.guardian && astral::GuardianSuccumbs(turn, monster)) return;
  if (game.hero.held_by == monster.id && KeepHold(turn, monster)) return;
  const bool in_conflict = Has(game, Property::kConflict) && InLineOfSight(game, monster.at);
  if (in_conflict && ActInConflict(turn, monster)) return;
  if (quest::IsTheLeader(game, monster) && quest::LeaderActs(turn, monster)) return;

  if (vault::IsTheGuard(game, monster)) {
    vault::GuardActs(turn, monster);
  } else if (monster.ministry.altar != kNowhere) {
    temple::PriestActs(turn, monster);
  } else if (monster.species == Species::kShopkeeper) {
    shops::KeeperActs(turn, monster);
  } else if (!ActsOddly(turn, monster)) {
    ActByNature(turn, monster);
  }
}

void ActByNature(Turn& turn, Monster& monster) {
  switch (monster.attitude) {
    case Attitude::kHostile:
      ActAsEnemy(turn, monster);
      break;
    case Attitude::kPeaceful:
      gehennom::AwaitsToll(turn.game(), monster) ? gehennom::Waylay(turn, monster)
                                                 : Wander(turn, monster);
      break;
    case Attitude::kTame:
      ActAsAlly(turn, monster);
      break;
  }
}

void JumpToHero(Turn& turn, Monster& monster) {
  const Point to = LandingNear(turn.game(), monster, turn.hero().at);
  if (to != kNowhere) Jump(turn, monster, to);
}

void WakeLevel(Turn& turn, const Rule& rule) {
  for (Monster& monster : turn.level().monsters) {
    if (monster.asleep) Wake(turn, rule, monster);
  }
}

void MaybeWake(Turn& turn, Monster& monster) {
  if (gehennom::SleepsLightly(turn.game(), monster)) return Wake(turn, kBehave, monster);
  if (Distance(monster.at, turn.hero().at) > kEarshot || !IsHeroBeset(turn.game())) return;
  if (turn.Chance(kFightWakes, 1, 3)) Wake(turn, kBehave, monster);
}

}  // namespace yendor::monsters
