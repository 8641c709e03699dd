#include "worldgen/scatter.h"

#include <algorithm>
#include <array>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kMostInBox = 3;
constexpr int kMostInChest = 5;
constexpr int kRoomGoldPerDifficulty = 20;

// Many special levels forbid these.
constexpr EnumSet<TrapKind> kTransports{TrapKind::kTrapdoor, TrapKind::kTeleportTrap,
                                        TrapKind::kLevelTeleportTrap};

struct TrapChoice {
  TrapKind kind;
  int least_difficulty = 0;
  bool infernal = false;
};

constexpr auto kTrapChoices = std::to_array<TrapChoice>({
    {.kind = TrapKind::kArrowTrap},
    {.kind = TrapKind::kDartTrap},
    {.kind = TrapKind::kRockTrap},
    {.kind = TrapKind::kPit},
    {.kind = TrapKind::kBearTrap},
    {.kind = TrapKind::kTrapdoor},
    {.kind = TrapKind::kTeleportTrap},
    {.kind = TrapKind::kSleepGasTrap, .least_difficulty = 2},
    {.kind = TrapKind::kLevelTeleportTrap, .least_difficulty = 5},
    {.kind = TrapKind::kSpikedPit, .least_difficulty = 5},
    {.kind = TrapKind::kLandMine, .least_difficulty = 6},
    {.kind = TrapKind::kFireTrap, .infernal = true},
});

// Whether the open squares that touch this one hold together without it, and none is a doorway.
bool HasWayRound(const BitGrid& open, const BitGrid& doors, Point at) {
  BitGrid ring = BitGrid::Of(Rectangle::Around(at, 1, 1)) & open;
  ring.Remove(at);
  return !ring.empty() && !ring.Meets(doors) && ring.ConnectedTo(ring.Nth(0)) == ring;
}

Point TakeSquareAside(Turn& turn, BitGrid& squares) {
  const Caches& caches = turn.game().caches;
  BitGrid open = caches.ground | caches.frames;
  (caches.frames - caches.ground).ForEach([&](Point at) {
    if ((kWalls | kOtherWalls).Has(turn.level().terrain[at])) open.Remove(at);
  });
  for (const Trap& trap : turn.level().traps) {
    if (kTransports.Has(trap.kind)) open.Remove(trap.at);
  }
  for (BitGrid untried = squares; !untried.empty();) {
    const Point at = TakeSquare(turn, untried);
    if (!HasWayRound(open, caches.frames, at)) continue;
    squares.Remove(at);
    return at;
  }
  return kNowhere;
}

}  // namespace

Species PickFrom(Turn& turn, const Roll& roll, std::span<const SpeciesShare> shares) {
  const int difficulty = DifficultyOf(turn.game());
  const auto weight_of = [&](const SpeciesShare& share) {
    const bool fits = share.least_difficulty <= difficulty && CanBeBorn(turn.game(), share.species);
    return fits ? share.weight : 0;
  };
  int total = 0;
  for (const SpeciesShare& share : shares) total += weight_of(share);
  if (total == 0) return Species::kNone;

  int rest = turn.Range(roll, 1, total);
  size_t index = 0;
  while ((rest -= weight_of(shares[index])) > 0) ++index;
  return shares[index].species;
}

TrapKind RollTrapKind(Turn& turn) {
  const Game& game = turn.game();
  const int difficulty = DifficultyOf(game);
  std::array<TrapKind, kTrapChoices.size()> fitting{};
  int count = 0;
  for (const TrapChoice& choice : kTrapChoices) {
    if (difficulty < choice.least_difficulty || (choice.infernal && !InGehennom(game))) continue;
    if (kTransports.Has(choice.kind) && game.level.special != Special::kNone) continue;
    fitting[count++] = choice.kind;
  }
  return fitting[turn.Range(kWhichTrap, 0, count - 1)];
}

BitGrid BareSquares(const Game& game, const BitGrid& squares) {
  BitGrid bare = (squares & game.caches.ground) - game.caches.trapped;
  BitGrid(bare).ForEach([&](Point at) {
    if (!kFloors.Has(game.level.terrain[at])) bare.Remove(at);
  });
  return bare;
}

Point TakeSquare(Turn& turn, BitGrid& squares) {
  const Point at = turn.AnyOf(world::kWhichSquare, squares);
  squares.Remove(at);
  return at;
}

void ScatterTraps(Turn& turn, int count, BitGrid& squares) {
  for (; count > 0; --count) {
    const TrapKind kind = RollTrapKind(turn);
    const Point at =
        kTransports.Has(kind) ? TakeSquareAside(turn, squares) : TakeSquare(turn, squares);
    if (at != kNowhere) AddTrap(turn, {.at = at, .kind = kind});
  }
}

void FillIfBox(Turn& turn, const Rule& rule, Item& box) {
  if (!turn.TypeOf(box).Is(ItemTrait::kLockable)) return;
  box.locked = turn.Chance(kBoxIsLocked, 4, 5);
  const int most = box.kind == ItemKind::kChest ? kMostInChest : kMostInBox;
  for (int left = turn.Range(kHowFullBox, 0, most); left > 0; --left) {
    Item item = RandomItem(turn);
    const ItemType& type = turn.TypeOf(item);
    if (type.Is(ItemTrait::kLockable) || type.Is(ItemTrait::kUncontainable)) {
      item = RandomItem(turn, ItemClass::kGem);
    }
    CreateItem(turn, rule, item, Place::In(box.id));
  }
}

void LayItem(Turn& turn, const Rule& rule, const Item& item, Point at) {
  if (at == kNowhere) return;
  Item* laid = CreateItem(turn, rule, item, Place::Floor(at));
  if (laid != nullptr) FillIfBox(turn, rule, *laid);
}

Item RandomGold(Turn& turn) {
  const int most = kRoomGoldPerDifficulty * (DifficultyOf(turn.game()) + 2);
  return NewItem(turn, ItemKind::kGold, turn.Range(kHowMuchGold, 1, most));
}

Item RandomBox(Turn& turn) {
  return NewItem(turn, turn.Chance(kBoxIsChest, 1, 3) ? ItemKind::kChest : ItemKind::kBox);
}

}  // namespace yendor::worldgen
