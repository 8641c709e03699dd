#include "rules/quest/quest.h"
#include "rules/quest/table.h"
#include "world/sight.h"

namespace yendor::quest {

// Rule quest.goal.
void HeroMoved(Turn& turn) {
  constexpr int kWakingDistance = 3;
  const Game& game = turn.game();
  const Species nemesis = game.content()[game.hero.role].nemesis;
  for (Monster& monster : turn.level().monsters) {
    if (monster.species != nemesis || !monster.asleep || monster.frozen > 0) continue;
    if (Distance(monster.at, game.hero.at) > kWakingDistance) continue;
    if (!InLineOfSight(game, monster.at)) continue;
    monster.asleep = false;
    turn.Emit(kGoal, kChallenges, {.actor = monster});
  }
}

}  // namespace yendor::quest
