#include "worldgen/temples.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "world/creatures.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/features.h"
#include "worldgen/generate.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kLeastPriestGold = 20;
constexpr int kMostPriestGold = 29;
constexpr std::array kRiders{Species::kDeath, Species::kFamine, Species::kPestilence};

// One of the six orders of three things, which must start sorted.
template <class Value>
std::array<Value, 3> RollOrder(Turn& turn, const Roll& roll, std::array<Value, 3> values) {
  for (int order = turn.Range(roll, 1, 6); order > 1; --order)
    std::ranges::next_permutation(values);
  return values;
}

}  // namespace

void PostRiders(Turn& turn) {
  const Level& level = turn.level();
  const std::array riders = RollOrder(turn, kRiderOrder, kRiders);
  for (size_t index = 0; index < riders.size(); ++index) {
    const Point altar = level.altars[index].at;
    const Rectangle floor = level.RoomAt(altar)->floor;
    BitGrid doorsteps;
    floor.Grown(1, 1).ForEach([&](Point door) {
      if (floor.Contains(door) || kWalls.Has(level.terrain[door])) return;
      doorsteps.Add(door + door - BitGrid::Of(floor).NearestTo(door));
    });
    Spawn(turn, kAstralShuffle,
          {.species = riders[index],
           .near = doorsteps.NearestTo(altar),
           .attitude = Attitude::kHostile});
  }
}

void Consecrate(Level& level, Room& room, Alignment god) {
  room.kind = RoomKind::kTemple;
  level.terrain[CentreOf(room)] = Terrain::kAltar;
  level.altars.push_back({.at = CentreOf(room), .alignment = god});
}

// The westmost room, the middle one and the eastmost.
void LayAstralTemples(Turn& turn) {
  std::vector<Room*> rooms;
  for (Room& room : turn.level().rooms) rooms.push_back(&room);
  std::ranges::sort(
      rooms, {}, [](const Room* room) { return std::pair(CentreOf(*room).x, CentreOf(*room).y); });
  const std::array gods = RollOrder(turn, kAltarOrder, kThreeAlignments);
  Consecrate(turn.level(), *rooms.front(), gods[0]);
  Consecrate(turn.level(), *rooms[rooms.size() / 2], gods[1]);
  Consecrate(turn.level(), *rooms.back(), gods[2]);
}

void PeopleTemple(Turn& turn, const Room& room) {
  const Level& level = turn.level();
  const bool is_sanctum = level.special == Special::kSanctum;
  const bool is_astral = level.special == Special::kAstral;
  for (const Altar& altar : level.altars) {
    if (!FloorOf(level, room).Has(altar.at)) continue;
    const Monster* priest = InstallPriest(
        turn, altar.at, is_sanctum || is_astral ? Species::kHighPriest : Species::kPriest);
    if (is_sanctum && !turn.game().item_lore[ItemKind::kAmuletOfYendor].generated) {
      CreateItem(turn, kTempleOdds, NewItem(turn, ItemKind::kAmuletOfYendor),
                 priest != nullptr ? Place::With(priest->id) : Place::Floor(altar.at));
    }
  }
}

Monster* InstallPriest(Turn& turn, Point altar, Species species) {
  const Level& level = turn.level();
  BitGrid beside = SquaresFor(turn.game(), turn.content()[species]) &
                   BitGrid::Of(Rectangle::Around(altar, 1, 1));
  beside.Remove(altar);
  Monster* priest = Spawn(turn, kTemplePriest,
                          {.species = species,
                           .near = beside.empty() ? altar : turn.AnyOf(world::kWhichSquare, beside),
                           .attitude = Attitude::kPeaceful,
                           .alignment = level.AltarAt(altar)->alignment});
  if (priest == nullptr) return nullptr;
  priest->ministry = {.home = level.id, .altar = altar};
  const int coins = turn.Range(kPriestGold, kLeastPriestGold, kMostPriestGold);
  CreateItem(turn, kTemplePriest, NewItem(turn, ItemKind::kGold, coins), Place::With(priest->id));
  return priest;
}

}  // namespace yendor::worldgen
