// The parts of RebuildCaches that world/'s own files share.
#pragma once

#include "state/game.h"

namespace yendor {

// The terrain bits of one square. True if sight may have changed.
bool CacheTerrain(Game& game, Point at);
// The gear, the light shed on the floor, and whether any item needs a timer. True if sight may have
// changed.
bool CacheItems(Game& game);
void CacheSight(Game& game);
// What the cache `seen` should be, given the others.
BitGrid SquaresSeen(const Game& game);
// And the cache `remembered`.
CroppedGrid<Glyph> Flattened(const Memory& memory);

}  // namespace yendor
