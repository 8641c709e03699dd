#include "worldgen/population.h"

#include <algorithm>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/caverns.h"
#include "worldgen/features.h"
#include "worldgen/mazes.h"
#include "worldgen/pieces/embedding.h"
#include "worldgen/rogue.h"
#include "worldgen/scatter.h"
#include "worldgen/special_rooms.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kMostObjectsInRoom = 20;

// Each trap leaves fewer sites, so this ends even if the roll is forced.
void SetRoomTraps(Turn& turn, const Room& room) {
  const int out_of = std::max(2, 8 - DifficultyOf(turn.game()) / 6);
  while (turn.Chance(kHasTrap, 1, out_of)) {
    const Point at = turn.AnyOf(world::kWhichSquare, TrapSites(turn.level(), room));
    if (at == kNowhere) return;
    AddTrap(turn, {.at = at, .kind = RollTrapKind(turn)});
  }
}

void ScatterThings(Turn& turn, const BitGrid& floor) {
  const bool is_rogue = turn.level().special == Special::kRogue;
  const auto scatter = [&](const Item& item) {
    LayItem(turn, kContents, item, turn.AnyOf(world::kWhichSquare, floor));
  };
  if (turn.Chance(kHasGold, 1, 3)) scatter(RandomGold(turn));
  for (int count = 0; count < kMostObjectsInRoom; ++count) {
    if (!(count == 0 ? turn.Chance(kHasObject, 1, 3) : turn.Chance(kHasMoreObjects, 1, 5))) break;
    const Item item = RandomItem(turn);
    const bool is_barred = is_rogue && turn.TypeOf(item).Is(ItemTrait::kContainer);
    scatter(is_barred ? RandomItem(turn, ItemClass::kFood) : item);
  }
  if (is_rogue) return;

  if (turn.Chance(kHasStatue, 1, 20)) {
    Item statue = NewItem(turn, ItemKind::kStatue);
    statue.species = PickSpecies(turn);
    if (statue.species != Species::kNone) scatter(statue);
  }
  const std::vector<Room>& rooms = turn.level().rooms;
  const auto counted = std::ssize(rooms) - std::ranges::count(rooms, RoomKind::kVault, &Room::kind);
  if (turn.Chance(kHasBox, 2, 5 * static_cast<int>(counted))) scatter(RandomBox(turn));
}

}  // namespace

void FillPlainRoom(Turn& turn, const Room& room) {
  SetRoomTraps(turn, room);
  const BitGrid floor = BareFloor(turn.level(), room);
  if (floor.empty()) return;
  ScatterThings(turn, floor);
  if (turn.game().caches.gear.has_amulet || turn.Chance(kHasMonster, 1, 3)) {
    SpawnRandom(turn, kContents, turn.AnyOf(world::kWhichSquare, floor));
  }
}

void Populate(Turn& turn) {
  const Level& level = turn.level();
  const BitGrid wilds = turn.game().caches.ground - SquaresOfPieces(level);
  if (level.maze) {
    PopulateMaze(turn, wilds);
  } else if (std::ranges::count(level.rooms, RoomUse::kPlain, &Room::use) == 0) {
    PopulateCavern(turn, wilds);
  }

  // Special rooms come first, so that no stray from a group takes a sleeper's square.
  for (const bool plain : {false, true}) {
    for (const Room& room : level.rooms) {
      if ((room.kind == RoomKind::kOrdinary) == plain && room.use != RoomUse::kKept)
        FillRoom(turn, room);
    }
  }
  if (level.special == Special::kRogue) HauntRogueLevel(turn);
}

}  // namespace yendor::worldgen
