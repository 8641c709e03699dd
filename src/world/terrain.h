// Changing the map. These keep the level's lists, the caches and the hero's sight in step.
#pragma once

#include "world/turn.h"

namespace yendor {

// Also removes any altar or stair that stood there, and any trap that the new terrain cannot hold.
// What stands or lies on the square is the caller's business; see Evict.
void SetTerrain(Turn& turn, const Rule& rule, Point at, Terrain terrain);

void AddAltar(Turn& turn, const Rule& rule, Point at, Alignment alignment);
// A stair, or a magic portal with its trap.
void AddExit(Turn& turn, const Rule& rule, const Exit& exit);
// Replaces any trap on the square.
void AddTrap(Turn& turn, const Trap& trap);
void RemoveTrap(Turn& turn, Point at);
void RevealTrap(Turn& turn, Point at);
// Replaces any engraving on the square; kNone only wipes it.
void Engrave(Level& level, Point at, TextId text);

// Makes a room of these floor squares and the walls and doors around them. False if the level has
// no room left for another.
bool AddRoom(Level& level, RoomKind kind, const BitGrid& floor);
bool InRoom(const Level& level, Point at, RoomKind kind);
// The rooms that nothing comes to by chance.
BitGrid SecludedSquares(const Level& level);

// Whether a step between adjacent squares would cut diagonally through a door.
[[gnu::always_inline]] inline bool CutsDoor(const Level& level, Point from, Point to) {
  return (level.terrain[from] == Terrain::kOpenDoor || level.TerrainAt(to) == Terrain::kOpenDoor) &&
         from.x != to.x && from.y != to.y;
}

// Ground with no creature or boulder on it.
BitGrid FreeSquares(const Game& game);
// Free squares with no trap either.
BitGrid SafeSquares(const Game& game);

// Moves the monster and the items on a square that can no longer hold them to the nearest one that
// can. A monster with nowhere to go vanishes. The hero is left alone.
void Evict(Turn& turn, const Rule& rule, Point at);

}  // namespace yendor
