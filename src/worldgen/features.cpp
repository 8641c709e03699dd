#include "worldgen/features.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/assert.h"
#include "world/geography.h"
#include "world/sight.h"
#include "worldgen/caverns.h"
#include "worldgen/layout.h"
#include "worldgen/mazes.h"
#include "worldgen/pieces/embedding.h"
#include "worldgen/rooms.h"
#include "worldgen/special_rooms.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

// So that a guard who leads the hero out does not break into the closet.
constexpr int kClosetVaultGap = 3;

Point AnySquareOf(Turn& turn, const Room& room) {
  return turn.AnyOf(world::kWhichSquare, BareFloor(turn.level(), room));
}

// A level has more rooms than uses for them, so there always is one.
Room& AnyUnusedRoom(Turn& turn) {
  std::array<Room*, kMostPlainRooms> unused{};
  int count = 0;
  for (Room& room : turn.level().rooms) {
    if (IsUnused(turn.level(), room, RoomUse::kPlain)) unused[count++] = &room;
  }
  YD_ASSERT(count > 0);
  return *unused[turn.Range(kWhichRoom, 0, count - 1)];
}

void LayExits(Turn& turn) {
  Level& level = turn.level();
  for (Exit exit : ExitsWanted(turn.game(), level.id)) {
    const bool in_vault = exit.kind == ExitKind::kPortal && exit.to.branch == Branch::kLudios;
    const Room& room = in_vault ? *level.FindRoom(RoomKind::kVault) : AnyUnusedRoom(turn);
    exit.at =
        turn.AnyOf(world::kWhichSquare, exit.kind == ExitKind::kPortal ? TrapSites(level, room)
                                                                       : BareFloor(level, room));
    LayExit(level, exit);
  }
}

void Furnish(Turn& turn, const Room& room) {
  Level& level = turn.level();
  if (level.special == Special::kRogue) return;
  if (room.use != RoomUse::kPlain && BareFloor(level, room).Count() < 2) return;
  if (turn.Chance(kHasFountain, 1, 10)) {
    const Point at = AnySquareOf(turn, room);
    level.terrain[at] = Terrain::kFountain;
  }
  if (turn.Chance(kHasAltar, 1, 60)) {
    const Point at = AnySquareOf(turn, room);
    const Alignment god = AnyGod(turn, kWhoseAltar);
    level.terrain[at] = Terrain::kAltar;
    level.altars.push_back({.at = at, .alignment = god});
  }
}

// Rule vault.teleporter.odds: one square just beyond a plain room's wall.
void LayCloset(Turn& turn, const BitGrid& corridors) {
  Level& level = turn.level();
  const auto behind_walls = [](const Room& room) {
    return (BitGrid::Of(room.floor.Grown(2, 0)) | BitGrid::Of(room.floor.Grown(0, 2))) -
           BitGrid::Of(room.floor.Grown(1, 1));
  };
  const auto is_plain = [](const Room& room) {
    return room.kind == RoomKind::kOrdinary && room.use == RoomUse::kPlain;
  };
  BitGrid sites;
  for (const Room& room : level.rooms) {
    if (is_plain(room)) sites = sites | behind_walls(room);
  }
  sites = sites - SquaresOfPieces(level).Grown();
  for (const Trap& trap : level.traps)
    sites = sites - BitGrid::Of(Rectangle::Around(trap.at, 2, 2));
  const Rectangle near_vault =
      level.FindRoom(RoomKind::kVault)->floor.Grown(kClosetVaultGap, kClosetVaultGap);
  const Point at =
      turn.AnyOf(world::kWhichSquare, sites - corridors.Grown() - BitGrid::Of(near_vault));
  if (at == kNowhere) return;

  const Room& room = *std::ranges::find_if(
      level.rooms, [&](const Room& each) { return is_plain(each) && behind_walls(each).Has(at); });
  level.terrain[at] = Terrain::kFloor;
  level.terrain[at + StepToward(at, BitGrid::Of(room.floor).NearestTo(at))] = Terrain::kSecretDoor;
  turn.Mark(kTeleporter);
  level.traps.push_back({.at = at, .kind = TrapKind::kTeleportTrap, .into_vault = true});
}

void Append(Works& works, Works more) { std::ranges::move(more, std::back_inserter(works)); }

Works BuildRoomLevel(Turn& turn, Wishes wishes) {
  const Level& level = turn.level();
  const RoomPlan plan{.rooms = turn.Range(kHowManyRooms, kFewestRooms, kMostPlainRooms),
                      .vault = HasVault(turn, level.id)};
  std::vector<Sketch> sketches = DrawVaults(turn, wishes);
  std::vector<PlotRequest> requests;
  for (const Sketch& vault : sketches) requests.push_back({.size = vault.size()});
  for (Sketch& shape : DrawShapes(turn, plan.rooms)) {
    requests.push_back({.size = shape.size(), .is_room = true});
    sketches.push_back(std::move(shape));
  }
  auto [corridors, plots] = DigRooms(turn, plan, requests);
  Works works;
  for (size_t index = 0; index < plots.size(); ++index) {
    RebuildCaches(turn.game());
    Append(works, EmbedInPlot(turn, sketches[index], plots[index], corridors));
  }
  LayExits(turn);
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary && room.use != RoomUse::kKept) Furnish(turn, room);
  }
  if (plan.vault) turn.Mark(kVaultShape);
  if (plan.vault && turn.Chance(kHasTeleporter, 1, 3)) LayCloset(turn, corridors);
  // Last, so that a genocide, which changes the cascade, changes nothing else.
  if (level.id.branch == Branch::kMain && level.special == Special::kNone) ChooseSpecialRoom(turn);
  return works;
}

// Rules level.kind and level.maze.odds.
bool RollMaze(Turn& turn) {
  const Level& level = turn.level();
  if (level.special != Special::kNone) return level.special == Special::kInvocation;
  if (level.id.branch != Branch::kMain) return level.id.branch == Branch::kGehennom;
  return level.id.number > turn.game().layout.specials[Special::kMedusa].number &&
         turn.Chance(kIsMaze, 4, 5);
}

}  // namespace

Works BuildTerrain(Turn& turn, Wishes wishes) {
  const Level& level = turn.level();
  turn.Mark(kLevelKind);
  if (level.id.branch == Branch::kMines && level.special == Special::kNone) {
    BuildCavernLevel(turn);
  } else if (RollMaze(turn)) {
    BuildMazeLevel(turn);
  } else {
    return BuildRoomLevel(turn, wishes);
  }
  Works works;
  for (const Sketch& sketch : DrawVaults(turn, wishes)) {
    RebuildCaches(turn.game());
    Append(works, EmbedInWilds(turn, sketch));
  }
  return works;
}

Alignment AnyGod(Turn& turn, const Roll& roll) {
  return kThreeAlignments[turn.Range(roll, 1, 3) - 1];
}

bool IsUnused(const Level& level, const Room& room, RoomUse use) {
  const auto is_inside = [&](const Exit& exit) { return room.floor.Contains(exit.at); };
  return room.kind == RoomKind::kOrdinary && room.use <= use &&
         std::ranges::none_of(level.exits, is_inside);
}

BitGrid FloorOf(const Level& level, const Room& room) {
  BitGrid floor;
  room.floor.ForEach([&](Point at) {
    const Terrain terrain = level.terrain[at];
    if (IsSolid(terrain) || terrain == Terrain::kDoorway || terrain == Terrain::kOpenDoor) return;
    const Room* owner = level.RoomAt(at);
    if (owner != nullptr && owner->floor == room.floor) floor.Add(at);
  });
  return floor;
}

BitGrid BareFloor(const Level& level, const Room& room) {
  BitGrid bare;
  room.floor.ForEach([&](Point at) { bare.Set(at, kFloors.Has(level.terrain[at])); });
  if (room.use != RoomUse::kPlain) bare = bare & FloorOf(level, room);
  for (const Trap& trap : level.traps) bare.Remove(trap.at);
  return bare;
}

BitGrid TrapSites(const Level& level, const Room& room) {
  BitGrid avoided;
  room.floor.Grown(1, 1).ForEach([&](Point at) {
    if (!room.floor.Contains(at) && !kWalls.Has(level.terrain[at])) avoided.Add(at);
  });
  for (const Trap& trap : level.traps) avoided.Add(trap.at);
  return BareFloor(level, room) - avoided.Grown();
}

void LayExit(Level& level, const Exit& exit) {
  level.exits.push_back(exit);
  if (exit.kind == ExitKind::kPortal) {
    level.traps.push_back({.at = exit.at, .kind = TrapKind::kMagicPortal});
  } else {
    level.terrain[exit.at] = exit.kind == ExitKind::kUp ? Terrain::kUpStair : Terrain::kDownStair;
  }
}

}  // namespace yendor::worldgen
