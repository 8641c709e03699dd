// Fits a level that another game made to this game's layout. Its map may have come from a scenario,
// so nothing is assumed of it: it may have no rooms, no stairs, or hardly any floor.
#include <algorithm>
#include <utility>
#include <vector>

#include "world/geography.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/features.h"
#include "worldgen/generate.h"
#include "worldgen/layout.h"
#include "worldgen/rooms.h"
#include "worldgen/supplies.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr EnumSet<Terrain> kOpenable{Terrain::kClosedDoor, Terrain::kLockedDoor,
                                     Terrain::kSecretDoor, Terrain::kSecretCorridor};

template <class Test>
BitGrid SquaresWhere(Test test) {
  BitGrid squares;
  kWholeMap.ForEach([&](Point at) { squares.Set(at, test(at)); });
  return squares;
}

// The largest area outside a vault that walking, searching and unlocking hold together.
BitGrid Mainland(const Level& level) {
  BitGrid rest = SquaresWhere([&](Point at) {
    const Terrain terrain = level.terrain[at];
    return (kGround.Has(terrain) || kOpenable.Has(terrain)) && !InRoom(level, at, RoomKind::kVault);
  });
  BitGrid largest;
  while (rest.Count() > largest.Count()) {
    const BitGrid area = rest.ConnectedTo(rest.Nth(0));
    if (area.Count() > largest.Count()) largest = area;
    rest = rest - area;
  }
  return largest;
}

// Bare floor on the mainland, outside any keep, temple or shop if that can be. Failing that, one
// square of corridor, or of whatever borders the mainland, is made floor.
BitGrid OpenFloor(Turn& turn) {
  const Game& game = turn.game();
  const Level& level = game.level;
  const BitGrid mainland = Mainland(level);
  const BitGrid usable = SquaresWhere([&](Point at) {
                           return level.ExitAt(at) == nullptr && level.AltarAt(at) == nullptr &&
                                  !InRoom(level, at, RoomKind::kVault);
                         }) -
                         game.caches.trapped - game.caches.boulders;
  const BitGrid floor = mainland & usable & SquaresWhere([&](Point at) {
                          return level.terrain[at] == Terrain::kFloor;
                        });
  const BitGrid tended = SquaresWhere([&](Point at) {
    return InRoom(level, at, RoomKind::kTemple) || InRoom(level, at, RoomKind::kShop);
  });
  const BitGrid wilds = (floor & level.landing_from_above) - tended;
  if (!wilds.empty()) return wilds;
  if (!(floor - tended).empty()) return floor - tended;
  if (!floor.empty()) return floor;

  for (const BitGrid& sites : {mainland & usable, mainland.Grown() & usable, usable}) {
    if (sites.empty()) continue;
    const Point at = turn.AnyOf(world::kWhichSquare, sites);
    SetTerrain(turn, kConnected, at, Terrain::kFloor);
    Evict(turn, kConnected, at);
    return BitGrid::Of({.low = at, .high = at});
  }
  // Traps or boulders cover the whole map.
  const Point at = SquaresWhere([&](Point each) { return level.ExitAt(each) == nullptr; }).Nth(0);
  RemoveTrap(turn, at);
  SetTerrain(turn, kConnected, at, Terrain::kFloor);
  return BitGrid::Of({.low = at, .high = at});
}

// An empty vault in solid rock, if there is space.
void DigVault(Turn& turn) {
  Level& level = turn.level();
  if (level.rooms.size() >= kMostRooms) return;
  const BitGrid dug = SquaresWhere([&](Point at) { return level.terrain[at] != Terrain::kRock; });
  const BitGrid sites = BitGrid::Of(kWholeMap.Grown(-2, -2)) - dug.Grown().Grown().Grown();
  const Point corner = turn.AnyOf(world::kWhichSquare, sites);
  if (corner == kNowhere) return;
  DigRoom(level, RoomKind::kVault, {.low = corner, .high = corner + Point(1, 1)}, /*lit=*/true);
  RebuildCaches(turn.game());
}

// In a room if possible, and there where it bars no door.
BitGrid PortalSites(Turn& turn) {
  const BitGrid floor = OpenFloor(turn);
  BitGrid aside;
  for (const Room& room : turn.level().rooms) aside = aside | TrapSites(turn.level(), room);
  return (floor & aside).empty() ? floor : floor & aside;
}

BitGrid SitesFor(Turn& turn, const Exit& exit) {
  if (exit.kind != ExitKind::kPortal) return OpenFloor(turn);
  if (exit.to.branch != Branch::kLudios) return PortalSites(turn);
  if (turn.level().FindRoom(RoomKind::kVault) == nullptr) DigVault(turn);
  const Room* vault = turn.level().FindRoom(RoomKind::kVault);
  const BitGrid floor =
      vault != nullptr ? BareFloor(turn.level(), *vault) - turn.game().caches.boulders : BitGrid{};
  return floor.empty() ? PortalSites(turn) : floor;
}

// Gives each old exit that is wanted its destination, and returns the wanted ones still missing.
std::vector<Exit> KeepOldExits(Turn& turn) {
  Level& level = turn.level();
  std::vector<Exit> missing = ExitsWanted(turn.game(), level.id);
  for (const Exit& old : std::exchange(level.exits, {})) {
    const auto wanted = std::ranges::find_if(missing, [&](const Exit& exit) {
      return exit.kind == old.kind && exit.to.branch == old.to.branch;
    });
    if (wanted != missing.end()) {
      level.exits.push_back({.at = old.at, .kind = old.kind, .to = wanted->to});
      missing.erase(wanted);
    } else if (old.kind == ExitKind::kPortal) {
      RemoveTrap(turn, old.at);
    } else {
      level.terrain[old.at] = Terrain::kFloor;
    }
  }
  return missing;
}

}  // namespace

void KeepPromises(Turn& turn) {
  Game& game = turn.game();
  const Turn::Generating generating(
      turn, StreamOf(game.future_seed, Purpose::kPopulation, game.level.id));
  for (Exit exit : KeepOldExits(turn)) {
    exit.at = turn.AnyOf(world::kWhichSquare, SitesFor(turn, exit));
    LayExit(game.level, exit);
  }
  if (HoldsSupplies(game)) LaySupplies(turn, OpenFloor(turn));
  RebuildCaches(game);
}

}  // namespace yendor::worldgen
