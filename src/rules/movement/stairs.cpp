#include "rules/movement/stairs.h"

#include "rules/gehennom/gehennom.h"
#include "rules/movement/table.h"
#include "rules/quest/quest.h"
#include "world/hero.h"

namespace yendor::movement {
namespace {

// Rules dungeon.exit and dungeon.planes.order.
void LeaveDungeon(Turn& turn) {
  if (!turn.game().caches.gear.has_amulet) return EndGame(turn, kExit, GameStatus::kEscaped);
  turn.Emit(kPlanesOrder, kClimbs, {.word = "up, and out of the world"});
  turn.Travel({.to = {.branch = Branch::kPlanes, .number = 1}, .by = Arrival::kPortal});
}

}  // namespace

Rejection CheckStairs(const Game& game, const Action& action) {
  const Terrain here = game.level.terrain[game.hero.at];
  if (action.verb == Verb::kUp)
    return here == Terrain::kUpStair ? nullptr : "there is no up stair here";
  return here == Terrain::kDownStair ? nullptr : "there is no down stair here";
}

// Rule base.stairs.
Outcome TakeStairs(Turn& turn, const Action& action) {
  const Game& game = turn.game();
  if (action.verb == Verb::kDown && Levitates(game)) {
    turn.Emit(kLevitation, kOutOfReach);
    return Outcome::kFree;
  }
  if (BurdenOf(game) == Burden::kOverloaded) {
    turn.Emit(world::kLoad, kTooHeavy);
    return Outcome::kFree;
  }
  if (game.hero.held_by != MonsterId::kNone) {
    turn.Emit(kWalk, kStuck);
    return Outcome::kTookTime;
  }

  const LevelId to = game.level.ExitAt(game.hero.at)->to;
  if (action.verb == Verb::kUp && gehennom::ForceHindersClimb(turn, to)) return Outcome::kTookTime;
  if (quest::BarsTheWay(turn, to)) return Outcome::kFree;
  if (to.exists()) {
    turn.Emit(kStairs, kClimbs, {.word = NameOf(action.verb)});
    turn.Travel({.to = to, .by = Arrival::kStairs});
  } else {
    LeaveDungeon(turn);
  }
  return Outcome::kTookTime;
}

}  // namespace yendor::movement
