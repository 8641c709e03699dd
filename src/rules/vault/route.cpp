#include "rules/vault/route.h"

#include <algorithm>

#include "base/widened.h"
#include "rules/vault/premises.h"

namespace yendor::vault {
namespace {

// How far a coordinate lies outside low..high; negative below it.
int Overshoot(int value, int low, int high) { return value - std::clamp(value, low, high); }

BitGrid Only(Point at) { return BitGrid::Of({.low = at, .high = at}); }

// What he can open or walk on.
BitGrid Passable(const Game& game) {
  const Level& level = game.level;
  const BitGrid stone = BitGrid::Of(kWholeMap) - game.caches.clear - level.undiggable;
  return (OpenGround(game) | (stone - VaultSquares(level))) - Only(game.hero.at);
}

// The first step of a shortest orthogonal path to any of `targets`. Among equals it keeps as close
// as it can to the straight line to the visit's goal.
Point FirstStep(const Game& game, Point from, const BitGrid& targets) {
  const BitGrid passable = Passable(game);
  const BitGrid steps = Widened(Only(from)) - Only(from);
  BitGrid reached = targets & passable;
  for (BitGrid before; (reached & steps).empty() && reached != before;) {
    before = reached;
    reached = Widened(reached) & passable;
  }
  return (reached & steps).NearestTo(game.level.vault.goal);
}

// A step along open ground that takes him farther from the hero, who can then come out.
Point StepAside(const Game& game, const Monster& guard, const BitGrid& open) {
  const auto gap = [&](Point at) { return SquaredDistance(at, game.hero.at); };
  for (const Point step : kOrthogonalSteps) {
    if (open.Has(guard.at + step) && gap(guard.at + step) > gap(guard.at)) return guard.at + step;
  }
  return kNowhere;
}

}  // namespace

Point NearestCorridor(const Game& game) {
  BitGrid corridors;
  kWholeMap.ForEach(
      [&](Point at) { corridors.Set(at, game.level.terrain[at] == Terrain::kCorridor); });
  return (corridors - VaultSquares(game.level)).NearestTo(game.hero.at);
}

Point DoorFacing(const Game& game, Point corridor) {
  const Rectangle floor = game.level.RoomAt(game.hero.at)->floor;
  const int across = Overshoot(corridor.x, floor.low.x, floor.high.x);
  const int down = Overshoot(corridor.y, floor.low.y, floor.high.y);

  Rectangle wall = floor;
  if (Magnitude(across) >= Magnitude(down)) {
    wall.low.x = wall.high.x =
        static_cast<int16_t>(across > 0 ? floor.high.x + 1 : floor.low.x - 1);
  } else {
    wall.low.y = wall.high.y = static_cast<int16_t>(down > 0 ? floor.high.y + 1 : floor.low.y - 1);
  }
  const BitGrid doors = (BitGrid::Of(wall) & VaultSquares(game.level)) - Only(game.hero.at);
  return doors.NearestTo(game.hero.at);
}

Point NextSquare(const Game& game, const Monster& guard) {
  const BitGrid open = OpenGround(game);
  if (open.Has(guard.at)) return StepAside(game, guard, open);
  const Point toward_goal = FirstStep(game, guard.at, Only(game.level.vault.goal));
  return toward_goal.on_map() ? toward_goal : FirstStep(game, guard.at, open);
}

bool AtOpenGround(const Game& game, const Monster& guard) {
  return !(Widened(Only(guard.at)) & OpenGround(game)).empty();
}

}  // namespace yendor::vault
