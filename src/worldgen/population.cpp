#include "worldgen/population.h"

#include <algorithm>
#include <array>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/features.h"
#include "worldgen/table.h"
#include "worldgen/temples.h"

namespace yendor::worldgen {
namespace {

constexpr int kMostObjectsInRoom = 20;
constexpr int kMostInBox = 3;
constexpr int kMostInChest = 5;
constexpr int kRoomGoldPerDifficulty = 20;
constexpr int kLeastVaultGold = 50;
constexpr int kVaultGoldPerDepth = 100;

struct TrapChoice {
  TrapKind kind;
  int least_difficulty = 0;
  bool transports = false;  // Many special levels forbid that.
  bool infernal = false;
};

constexpr auto kTrapChoices = std::to_array<TrapChoice>({
    {.kind = TrapKind::kArrowTrap},
    {.kind = TrapKind::kDartTrap},
    {.kind = TrapKind::kRockTrap},
    {.kind = TrapKind::kPit},
    {.kind = TrapKind::kBearTrap},
    {.kind = TrapKind::kTrapdoor, .transports = true},
    {.kind = TrapKind::kTeleportTrap, .transports = true},
    {.kind = TrapKind::kSleepGasTrap, .least_difficulty = 2},
    {.kind = TrapKind::kLevelTeleportTrap, .least_difficulty = 5, .transports = true},
    {.kind = TrapKind::kSpikedPit, .least_difficulty = 5},
    {.kind = TrapKind::kLandMine, .least_difficulty = 6},
    {.kind = TrapKind::kFireTrap, .infernal = true},
});

TrapKind RollTrapKind(Turn& turn) {
  const Game& game = turn.game();
  const int difficulty = DifficultyOf(game);
  std::array<TrapKind, kTrapChoices.size()> fitting{};
  int count = 0;
  for (const TrapChoice& choice : kTrapChoices) {
    if (difficulty < choice.least_difficulty || (choice.infernal && !InGehennom(game))) continue;
    if (choice.transports && game.level.special != Special::kNone) continue;
    fitting[count++] = choice.kind;
  }
  return fitting[turn.Range(kWhichTrap, 0, count - 1)];
}

// Each trap leaves fewer sites, so this ends even if the roll is forced.
void SetTraps(Turn& turn, const Room& room) {
  const int out_of = std::max(2, 8 - DifficultyOf(turn.game()) / 6);
  while (turn.Chance(kHasTrap, 1, out_of)) {
    const Point at = turn.AnyOf(world::kWhichSquare, TrapSites(turn.level(), room));
    if (at == kNowhere) return;
    AddTrap(turn, {.at = at, .kind = RollTrapKind(turn)});
  }
}

void FillBox(Turn& turn, Item& box) {
  box.locked = turn.Chance(kBoxIsLocked, 4, 5);
  const int most = box.kind == ItemKind::kChest ? kMostInChest : kMostInBox;
  for (int left = turn.Range(kHowFullBox, 0, most); left > 0; --left) {
    Item item = RandomItem(turn);
    const ItemType& type = turn.TypeOf(item);
    if (type.Is(ItemTrait::kLockable) || type.Is(ItemTrait::kUncontainable)) {
      item = RandomItem(turn, ItemClass::kGem);
    }
    CreateItem(turn, kContents, item, Place::In(box.id));
  }
}

void Scatter(Turn& turn, const Item& item, const BitGrid& floor) {
  Item* placed =
      CreateItem(turn, kContents, item, Place::Floor(turn.AnyOf(world::kWhichSquare, floor)));
  if (placed != nullptr && turn.TypeOf(*placed).Is(ItemTrait::kLockable)) FillBox(turn, *placed);
}

void ScatterThings(Turn& turn, const BitGrid& floor, int rooms) {
  if (turn.Chance(kHasGold, 1, 3)) {
    const int most = kRoomGoldPerDifficulty * (DifficultyOf(turn.game()) + 2);
    Scatter(turn, NewItem(turn, ItemKind::kGold, turn.Range(kHowMuchGold, 1, most)), floor);
  }
  for (int count = 0; count < kMostObjectsInRoom; ++count) {
    if (!(count == 0 ? turn.Chance(kHasObject, 1, 3) : turn.Chance(kHasMoreObjects, 1, 5))) break;
    Scatter(turn, RandomItem(turn), floor);
  }
  if (turn.Chance(kHasStatue, 1, 20)) {
    Item statue = NewItem(turn, ItemKind::kStatue);
    statue.species = PickSpecies(turn);
    if (statue.species != Species::kNone) Scatter(turn, statue, floor);
  }
  if (turn.Chance(kHasBox, 2, 5 * rooms)) {
    const bool is_chest = turn.Chance(kBoxIsChest, 1, 3);
    Scatter(turn, NewItem(turn, is_chest ? ItemKind::kChest : ItemKind::kBox), floor);
  }
}

void FillPlainRoom(Turn& turn, const Room& room, int rooms) {
  SetTraps(turn, room);
  const BitGrid floor = BareFloor(turn.level(), room);
  ScatterThings(turn, floor, rooms);
  if (turn.game().caches.gear.has_amulet || turn.Chance(kHasMonster, 1, 3)) {
    SpawnRandom(turn, kContents, turn.AnyOf(world::kWhichSquare, floor));
  }
}

void FillVault(Turn& turn, const Room& vault) {
  vault.floor.ForEach([&](Point at) {
    const int extra = turn.Range(kVaultGold, 1, kVaultGoldPerDepth * turn.game().depth());
    CreateItem(turn, kVaultOdds, NewItem(turn, ItemKind::kGold, kLeastVaultGold + extra),
               Place::Floor(at));
  });
}

}  // namespace

void Populate(Turn& turn) {
  const Level& level = turn.level();
  const Room* vault = level.FindRoom(RoomKind::kVault);
  const int rooms = static_cast<int>(level.rooms.size()) - (vault != nullptr ? 1 : 0);
  PeopleTemples(turn);
  if (vault != nullptr) FillVault(turn, *vault);
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary) FillPlainRoom(turn, room, rooms);
  }
}

}  // namespace yendor::worldgen
