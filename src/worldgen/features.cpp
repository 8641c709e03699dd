#include "worldgen/features.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/assert.h"
#include "world/geography.h"
#include "worldgen/layout.h"
#include "worldgen/rooms.h"
#include "worldgen/table.h"
#include "worldgen/temples.h"

namespace yendor::worldgen {
namespace {

constexpr int kShallowestTemple = 9;
constexpr Rectangle kSquareBounds{.low = {7, 6}, .high = {73, 16}};
constexpr int kSquareStairGap = 11;
// One low row of rooms, all inside kSquareBounds, so that some floor is far from any stair.
constexpr Rectangle kInvocationWalls{.low = {6, 6}, .high = {74, 15}};
// So that a guard who leads the hero out does not break into the closet.
constexpr int kClosetVaultGap = 3;

RoomPlan PlanRooms(Turn& turn) {
  if (turn.level().special == Special::kInvocation) return {.bounds = kInvocationWalls};
  const int rooms = turn.Range(kHowManyRooms, kFewestRooms, kMostPlainRooms);
  return {.rooms = rooms, .vault = HasVault(turn, turn.level().id)};
}

Point AnySquareOf(Turn& turn, const Room& room) {
  return turn.AnyOf(world::kWhichSquare, BareFloor(turn.level(), room));
}

// Rule room.site. A level has more rooms than uses for them, so there always is one.
Room& AnyUnusedRoom(Turn& turn) {
  std::array<Room*, kMostPlainRooms> unused{};
  int count = 0;
  for (Room& room : turn.level().rooms) {
    const auto is_inside = [&](const Exit& exit) { return room.floor.Contains(exit.at); };
    if (room.kind == RoomKind::kOrdinary && std::ranges::none_of(turn.level().exits, is_inside)) {
      unused[count++] = &room;
    }
  }
  YD_ASSERT(count > 0);
  return *unused[turn.Range(kWhichRoom, 0, count - 1)];
}

void LayExits(Turn& turn) {
  Level& level = turn.level();
  for (Exit exit : ExitsWanted(turn.game(), level.id)) {
    const bool in_vault = exit.kind == ExitKind::kPortal && exit.to.branch == Branch::kLudios;
    const Room& room = in_vault ? level.rooms.back() : AnyUnusedRoom(turn);
    exit.at =
        turn.AnyOf(world::kWhichSquare, exit.kind == ExitKind::kPortal ? TrapSites(level, room)
                                                                       : BareFloor(level, room));
    LayExit(level, exit);
  }
}

void LayVibratingSquare(Turn& turn) {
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

// In the middle of a room, where it bars no door.
void LayCastleTrapdoor(Turn& turn) {
  const Point at = CentreOf(AnyUnusedRoom(turn));
  turn.level().traps.push_back({.at = at, .kind = TrapKind::kTrapdoor});
}

Alignment AnyGod(Turn& turn, const Roll& roll) {
  return kThreeAlignments[turn.Range(roll, 1, 3) - 1];
}

void LayTemple(Turn& turn) {
  const Alignment god = AnyGod(turn, kWhoseTemple);
  Consecrate(turn.level(), AnyUnusedRoom(turn), god);
}

void LaySpecialFeatures(Turn& turn) {
  const Level& level = turn.level();
  switch (level.special) {
    case Special::kNone:
      if (level.id.branch != Branch::kMain || turn.game().depth() < kShallowestTemple) break;
      if (turn.Chance(kHasTemple, 1, 5)) LayTemple(turn);
      break;
    case Special::kMinetown:
      LayTemple(turn);
      break;
    case Special::kCastle:
      LayCastleTrapdoor(turn);
      break;
    case Special::kInvocation:
      if (!turn.game().invocation.open) LayVibratingSquare(turn);
      break;
    case Special::kSanctum:
      Consecrate(turn.level(), AnyUnusedRoom(turn), Alignment::kMoloch);
      break;
    case Special::kAstral:
      LayAstralTemples(turn);
      break;
    default:
      break;
  }
}

void Furnish(Turn& turn, const Room& room) {
  Level& level = turn.level();
  if (turn.Chance(kHasFountain, 1, 10)) {
    const Point at = AnySquareOf(turn, room);
    level.terrain[at] = Terrain::kFountain;
  }
  if (level.special == Special::kNone && turn.Chance(kHasAltar, 1, 60)) {
    const Point at = AnySquareOf(turn, room);
    const Alignment god = InGehennom(turn.game()) ? Alignment::kMoloch : AnyGod(turn, kWhoseAltar);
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
  BitGrid sites;
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary) sites = sites | behind_walls(room);
  }
  for (const Trap& trap : level.traps)
    sites = sites - BitGrid::Of(Rectangle::Around(trap.at, 2, 2));
  const Rectangle near_vault = level.rooms.back().floor.Grown(kClosetVaultGap, kClosetVaultGap);
  const Point at =
      turn.AnyOf(world::kWhichSquare, sites - corridors.Grown() - BitGrid::Of(near_vault));
  if (at == kNowhere) return;

  const Room& room = *std::ranges::find_if(level.rooms, [&](const Room& each) {
    return each.kind == RoomKind::kOrdinary && behind_walls(each).Has(at);
  });
  level.terrain[at] = Terrain::kFloor;
  level.terrain[at + StepToward(at, BitGrid::Of(room.floor).NearestTo(at))] = Terrain::kSecretDoor;
  level.traps.push_back({.at = at, .kind = TrapKind::kTeleportTrap, .into_vault = true});
}

}  // namespace

void BuildTerrain(Turn& turn) {
  const RoomPlan plan = PlanRooms(turn);
  const BitGrid corridors = DigRooms(turn, plan);
  LayExits(turn);
  LaySpecialFeatures(turn);
  for (const Room& room : turn.level().rooms) {
    if (room.kind == RoomKind::kOrdinary) Furnish(turn, room);
  }
  if (plan.vault && turn.Chance(kHasTeleporter, 1, 3)) LayCloset(turn, corridors);
}

BitGrid BareFloor(const Level& level, const Room& room) {
  BitGrid bare;
  room.floor.ForEach([&](Point at) { bare.Set(at, level.terrain[at] == Terrain::kFloor); });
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
