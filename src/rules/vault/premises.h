// Where things stand in relation to the vault and the guard's passage.
#pragma once

#include <algorithm>

#include "state/game.h"

namespace yendor::vault {

// The vault's floor; no squares if the level has none.
BitGrid VaultFloor(const Level& level);
// Its floor and its ring of walls.
BitGrid VaultSquares(const Level& level);
BitGrid PassageSquares(const Level& level);

// Ground that is neither vault nor passage, and has no boulder on it.
BitGrid OpenGround(const Game& game);

// The wall that belongs on this square of the ring.
Terrain WallAt(const Room& vault, Point at);

inline bool InVault(const Level& level, Point at) {
  const Room* room = level.RoomAt(at);
  return room != nullptr && room->kind == RoomKind::kVault;
}

inline bool InPassage(const Level& level, Point at) {
  return std::ranges::count(level.vault.passage, at, &PassageSquare::at) != 0;
}

// In the vault or the passage.
inline bool OnPremises(const Level& level, Point at) {
  return InVault(level, at) || InPassage(level, at);
}

}  // namespace yendor::vault
