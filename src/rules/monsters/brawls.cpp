#include "rules/monsters/brawls.h"

#include "rules/combat/melee.h"
#include "rules/monsters/act.h"
#include "rules/monsters/steps.h"
#include "rules/monsters/table.h"
#include "world/creatures.h"
#include "world/sight.h"

namespace yendor::monsters {
namespace {

constexpr int kAllyLeash = 5;

// Null if there is none. The first in the order of kSteps, so that no roll is needed.
template <class Test>
Monster* FindBeside(Game& game, Point at, Test test) {
  for (const Point step : kSteps) {
    if (!game.caches.occupied.Has(at + step)) continue;
    Monster* neighbor = MonsterAt(game, at + step);
    if (test(*neighbor)) return neighbor;
  }
  return nullptr;
}

void Brawl(Turn& turn, const Rule& rule, Monster& monster, Monster& foe) {
  turn.Emit(rule, kSetsUpon, {.actor = monster, .target = foe});
  combat::AttackMonster(turn, monster, foe);
  if (turn.over() || monster.gone || foe.gone || foe.helpless() || foe.stance == Stance::kInert)
    return;
  if (turn.Chance(kStrikesBack, 1, 2)) combat::AttackMonster(turn, foe, monster);
}

bool IsThreat(const Game& game, const Monster& monster) {
  return monster.hostile() && !monster.disguised() && monster.stance != Stance::kInert &&
         !game.TypeOf(monster).Is(Trait::kScenery);
}

// Nowhere if no enemy is close to the hero.
Point NearestThreat(const Game& game, Point from) {
  Point nearest = kNowhere;
  for (const Monster& other : game.level.monsters) {
    if (!IsThreat(game, other) || !InLineOfSight(game, other.at)) continue;
    if (Distance(other.at, game.hero.at) > kAllyLeash) continue;
    if (nearest == kNowhere || Distance(from, other.at) < Distance(from, nearest)) {
      nearest = other.at;
    }
  }
  return nearest;
}

}  // namespace

bool IsHeroBeset(Game& game) {
  const auto fights = [&](const Monster& other) {
    return IsThreat(game, other) && !other.helpless();
  };
  return FindBeside(game, game.hero.at, fights) != nullptr;
}

void ActAsAlly(Turn& turn, Monster& ally) {
  Game& game = turn.game();
  if (ally.fleeing == 0) {
    const auto is_hostile = [&](const Monster& other) { return IsThreat(game, other); };
    if (Monster* foe = FindBeside(game, ally.at, is_hostile)) {
      Brawl(turn, kAlly, ally, *foe);
      return;
    }
    const Point threat = NearestThreat(game, ally.at);
    if (threat != kNowhere && StepNearer(turn, RuleOfSteps(ally), ally, threat)) return;
  }
  if (Adjacent(ally.at, game.hero.at)) return;
  if (!StepNearer(turn, RuleOfSteps(ally), ally, game.hero.at)) Wander(turn, ally);
}

bool ActInConflict(Turn& turn, Monster& monster) {
  Monster* foe = FindBeside(turn.game(), monster.at, [](const Monster&) { return true; });
  if (foe != nullptr) Brawl(turn, world::kAttitude, monster, *foe);
  return foe != nullptr;
}

}  // namespace yendor::monsters
