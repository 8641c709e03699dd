// Counts what a generated level holds.
#pragma once

#include <algorithm>
#include <vector>

#include "world/terrain.h"
#include "worldgen/dungeon.h"

namespace yendor::test {

inline std::vector<Monster> MonstersOf(const Level& level, Species species) {
  std::vector<Monster> found;
  for (const Monster& monster : level.monsters) {
    if (monster.species == species) found.push_back(monster);
  }
  return found;
}

inline bool IsIn(const Level& level, Point at, RoomKind kind) {
  const Room* room = level.RoomAt(at);
  return room != nullptr && room->kind == kind;
}

// All that a walker reaches who can find and unlock doors, but cannot dig or swim.
inline BitGrid WalkableFrom(const Level& level, Point start) {
  constexpr EnumSet<Terrain> kShut{Terrain::kClosedDoor, Terrain::kLockedDoor,
                                   Terrain::kSecretDoor};
  BitGrid open;
  kWholeMap.ForEach([&](Point at) {
    open.Set(at, kGround.Has(level.terrain[at]) || kShut.Has(level.terrain[at]));
  });
  return open.ConnectedTo(start);
}

}  // namespace yendor::test
