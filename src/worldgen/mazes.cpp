#include "worldgen/mazes.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/assert.h"
#include "world/creatures.h"
#include "world/items.h"
#include "worldgen/carving.h"
#include "worldgen/scatter.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr Rectangle kWithinMazeWalls = kWholeMap.Grown(-1, -1);
// A maze with less floor than this holds less, in proportion.
constexpr int kSquaresOfFullMaze = 700;
constexpr Rectangle kSquareBounds{.low = {7, 6}, .high = {73, 16}};
constexpr int kSquareStairGap = 11;

BitGrid JunctionsIn(const BitGrid& area) {
  constexpr BitRow kEvenColumns = ~BitRow{0} / 3;
  BitGrid junctions;
  for (int y = 1; y < kRows; y += 2) junctions.SetRow(y, area.row(y) & kEvenColumns);
  return junctions;
}

// A random walk that backs up wherever it is stuck, until it has taken every junction in reach.
void WalkJunctions(Turn& turn, const BitGrid& area, BitGrid& unvisited, BitGrid& floor) {
  std::vector<Point> trail{TakeSquare(turn, unvisited)};
  floor.Add(trail.back());
  while (!trail.empty()) {
    const Point at = trail.back();
    std::array<Point, kOrthogonalSteps.size()> ways;
    int count = 0;
    for (const Point step : kOrthogonalSteps) {
      if (unvisited.Has(at + step + step) && area.Has(at + step)) ways[count++] = step;
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Point step = ways[count == 1 ? 0 : turn.Range(kMazeTurn, 0, count - 1)];
    trail.push_back(at + step + step);
    unvisited.Remove(trail.back());
    floor.Add(at + step);
    floor.Add(trail.back());
  }
}

BitGrid DrawMaze(Turn& turn, const BitGrid& area) {
  BitGrid floor;
  int walks = 0;
  for (BitGrid unvisited = JunctionsIn(area); !unvisited.empty(); ++walks) {
    WalkJunctions(turn, area, unvisited, floor);
  }
  return walks > 1 ? JoinParts(floor, area) : floor;
}

BitGrid DigMazeFloor(Turn& turn, const BitGrid& area) {
  const BitGrid floor = DrawMaze(turn, area & BitGrid::Of(kWithinMazeWalls));
  Carve(turn.level(), floor);
  turn.level().maze = turn.level().maze || !floor.empty();
  return floor;
}

// Rule square.place.
void HideVibratingSquare(Turn& turn) {
  Level& level = turn.level();
  const Point stair = level.exits.front().at;
  BitGrid fitting;
  kSquareBounds.ForEach([&](Point at) {
    fitting.Set(at, level.terrain[at] == Terrain::kFloor && Distance(at, stair) > kSquareStairGap &&
                        !Aligned(at, stair));
  });
  YD_ASSERT(!fitting.empty());
  level.traps.push_back(
      {.at = turn.AnyOf(kWhereSquare, fitting), .kind = TrapKind::kVibratingSquare});
}

void LooseMinotaur(Turn& turn, Point at) {
  const Monster* minotaur = Spawn(turn, kMazeContents, {.species = Species::kMinotaur, .near = at});
  if (minotaur == nullptr || !turn.Chance(kMinotaurDigs, 1, 3)) return;
  CreateItem(turn, kMazeContents, NewItem(turn, ItemKind::kWandOfDigging),
             Place::With(minotaur->id));
}

}  // namespace

void DigMaze(Turn& turn, const BitGrid& area) { DigMazeFloor(turn, area); }

void PopulateMaze(Turn& turn, const BitGrid& squares) {
  BitGrid bare = BareSquares(turn.game(), squares);
  const int size = std::min(bare.Count(), kSquaresOfFullMaze);
  const auto how_many = [&](const Roll& roll, int low, int high) {
    return (turn.Range(roll, low, high) * size + kSquaresOfFullMaze / 2) / kSquaresOfFullMaze;
  };

  ScatterTraps(turn, how_many(kMazeTraps, 7, 12), bare);
  for (int left = how_many(kMazeObjects, 11, 18); left > 0; --left) {
    const Item item = RandomItem(turn);
    LayItem(turn, kMazeContents, item, TakeSquare(turn, bare));
  }
  for (int left = how_many(kMazeGold, 7, 12); left > 0; --left) {
    const Item gold = RandomGold(turn);
    LayItem(turn, kMazeContents, gold, TakeSquare(turn, bare));
  }
  for (int left = how_many(kMazeMinotaurs, 0, 2); left > 0; --left) {
    LooseMinotaur(turn, TakeSquare(turn, bare));
  }
  for (int left = how_many(kMazeMonsters, 7, 11); left > 0; --left) {
    Spawn(turn, kMazeContents, {.species = PickSpecies(turn), .near = TakeSquare(turn, bare)});
  }
}

void BuildMazeLevel(Turn& turn) {
  ScatterExits(turn, DigMazeFloor(turn, BitGrid::Of(kWholeMap)));
  if (turn.level().special == Special::kInvocation && !turn.game().invocation.open) {
    HideVibratingSquare(turn);
  }
}

}  // namespace yendor::worldgen
