// Walks to somewhere of interest. A random walk would seldom leave its first room.
#pragma once

#include <optional>
#include <vector>

#include "lab/fuzz/whim.h"
#include "state/action.h"
#include "state/game.h"

namespace yendor::lab {

class Outing {
 public:
  // To a monster, an item, a trap, a stair, an altar, a room or anywhere, by the true map.
  void Begin(Whim& whim, const Game& game);
  // Nothing once the hero has arrived, strayed or lost patience. It may be illegal.
  std::optional<Action> Next(Whim& whim, const Game& game);

 private:
  void PlanPath(const Game& game, Point goal);

  MonsterId followed_ = MonsterId::kNone;
  int patience_ = 0;
  std::vector<Point> path_;  // The next square is last.
  std::vector<BitGrid> ripples_;
};

}  // namespace yendor::lab
