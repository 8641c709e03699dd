// A cavern starts as noise. Each square then sides with most of its neighbours a few times over,
// which leaves rounded chambers, and tunnels join those.
#include "worldgen/caverns.h"

#include <array>

#include "world/creatures.h"
#include "world/items.h"
#include "worldgen/carving.h"
#include "worldgen/rooms.h"
#include "worldgen/scatter.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr Rectangle kWithinCavernWalls = kWholeMap.Grown(-1, -1);
constexpr int kNoiseBits = 20;
constexpr int kSmoothings = 4;
constexpr int kMajority = 5;  // Of nine.
// Noise that leaves less floor than this, as forced rolls may, gains a hall.
constexpr int kLeastCavernFloor = 200;
constexpr Rectangle kCavernHall = Rectangle::Around({kColumns / 2, kRows / 2}, 20, 2);

constexpr int kCavernGnomes = 10;
constexpr int kCavernDwarves = 3;
constexpr int kCavernGems = 3;
constexpr int kCavernObjects = 4;
constexpr int kCavernTraps = 6;
constexpr auto kGnomeKin =
    std::to_array<SpeciesShare>({{Species::kGnome, 4}, {Species::kGnomeLord, 1}});
constexpr auto kDwarfKin =
    std::to_array<SpeciesShare>({{Species::kDwarf, 2}, {Species::kHobbit, 1}});

BitGrid RollNoise(Turn& turn) {
  BitGrid noise;
  for (int y = 0; y < kRows; ++y) {
    BitRow row = 0;
    for (int x = 0; x < kColumns; x += kNoiseBits) {
      row |= static_cast<BitRow>(turn.Range(kCavernShape, 0, (1 << kNoiseBits) - 1)) << x;
    }
    noise.SetRow(y, row);
  }
  return noise;
}

BitGrid Smoothed(const BitGrid& floor) {
  BitGrid smooth;
  for (int y = kWithinCavernWalls.low.y; y <= kWithinCavernWalls.high.y; ++y) {
    // Entry n has the columns that have met at least n floor squares so far.
    std::array<BitRow, kMajority + 1> at_least{~BitRow{0}};
    for (const BitRow row : {floor.row(y - 1), floor.row(y), floor.row(y + 1)}) {
      for (const BitRow votes : {row << 1, row, row >> 1}) {
        for (int count = kMajority; count > 0; --count)
          at_least[count] |= at_least[count - 1] & votes;
      }
    }
    smooth.SetRow(y, at_least[kMajority]);
  }
  return smooth & BitGrid::Of(kWithinCavernWalls);
}

}  // namespace

void BuildCavernLevel(Turn& turn) {
  BitGrid floor = RollNoise(turn);
  for (int pass = 0; pass < kSmoothings; ++pass) floor = Smoothed(floor);
  if (floor.Count() < kLeastCavernFloor) floor = floor | BitGrid::Of(kCavernHall);
  floor = JoinParts(floor, BitGrid::Of(kWithinCavernWalls));

  Carve(turn.level(), floor);
  if (RollLight(turn)) turn.level().lit = floor.Grown();
  ScatterExits(turn, floor);
}

void PopulateCavern(Turn& turn, const BitGrid& squares) {
  BitGrid bare = BareSquares(turn.game(), squares);
  ScatterTraps(turn, kCavernTraps, bare);
  for (int count = 0; count < kCavernGems + kCavernObjects; ++count) {
    const Item item = RandomItem(turn, count < kCavernGems ? ItemClass::kGem : ItemClass::kNone);
    LayItem(turn, kMinesFiller, item, TakeSquare(turn, bare));
  }
  for (int count = 0; count < kCavernGnomes + kCavernDwarves; ++count) {
    const Species species =
        PickFrom(turn, kWhichMiner, count < kCavernGnomes ? kGnomeKin : kDwarfKin);
    Spawn(turn, kMinesFiller, {.species = species, .near = TakeSquare(turn, bare)});
  }
}

}  // namespace yendor::worldgen
