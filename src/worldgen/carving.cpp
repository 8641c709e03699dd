#include "worldgen/carving.h"

#include <vector>

#include "base/widened.h"
#include "world/geography.h"
#include "worldgen/features.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kColumnsBetweenExits = 10;

BitGrid SpreadOver(const BitGrid& floor, BitGrid part) {
  for (BitGrid before; before != part;) {
    before = part;
    part = Widened(part) & floor;
  }
  return part;
}

// Sends waves out from `part` until one touches `goal`, then walks back through them. Empty if none
// does.
BitGrid ShortestTunnel(const BitGrid& part, const BitGrid& goal, const BitGrid& diggable) {
  std::vector<BitGrid> waves{part};
  while (!Widened(waves.back()).Meets(goal)) {
    const BitGrid next = waves.back() | (Widened(waves.back()) & diggable);
    if (next == waves.back()) return {};
    waves.push_back(next);
  }
  BitGrid tunnel;
  for (BitGrid head = goal; waves.size() > 1; waves.pop_back()) {
    const BitGrid ways = Widened(head) & waves.back();
    const Point at = ways.Nth(ways.Count() / 2);
    tunnel.Add(at);
    head = BitGrid::Of({.low = at, .high = at});
  }
  return tunnel;
}

}  // namespace

BitGrid JoinParts(BitGrid floor, const BitGrid& diggable) {
  for (BitGrid apart = floor; !apart.empty();) {
    BitGrid part;
    part.Add(apart.Nth(0));
    while (true) {
      part = SpreadOver(floor, part);
      apart = apart - part;
      const BitGrid tunnel = apart.empty() ? BitGrid{} : ShortestTunnel(part, apart, diggable);
      if (tunnel.empty()) break;
      floor = floor | tunnel;
    }
  }
  return floor;
}

void Carve(Level& level, const BitGrid& floor) {
  floor.ForEach([&](Point at) { level.terrain[at] = Terrain::kFloor; });
  const BitGrid walls = floor.Grown() - floor;
  walls.ForEach([&](Point at) {
    if (level.terrain[at] != Terrain::kRock) return;
    const bool runs_across = walls.Has(at + Point(1, 0)) || walls.Has(at - Point(1, 0));
    const bool runs_past = walls.Has(at + Point(0, 1)) && walls.Has(at - Point(0, 1));
    level.terrain[at] =
        runs_across && !runs_past ? Terrain::kHorizontalWall : Terrain::kVerticalWall;
  });
}

void ScatterExits(Turn& turn, const BitGrid& floor) {
  BitGrid bare = floor;
  BitGrid distant = floor;
  for (Exit exit : ExitsWanted(turn.game(), turn.level().id)) {
    exit.at = turn.AnyOf(world::kWhichSquare, distant.empty() ? bare : distant);
    LayExit(turn.level(), exit);
    bare.Remove(exit.at);
    distant = distant - BitGrid::Of(Rectangle::Around(exit.at, kColumnsBetweenExits, kRows));
  }
}

}  // namespace yendor::worldgen
