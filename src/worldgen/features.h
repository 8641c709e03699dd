// What is fixed in a room level beyond its bare map: exits, temples, furniture and closets.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// The whole of game.level's terrain, from the current stream. It reads nothing that play changes.
// The level must be solid rock, and the caches are left for the caller to rebuild.
void BuildTerrain(Turn& turn);

// The room's floor squares that have no furniture, exit or trap.
BitGrid BareFloor(const Level& level, const Room& room);

// Rule win.connected: bare floor that touches no door and no trap, so that there is a way round it.
BitGrid TrapSites(const Level& level, const Room& room);

// Sets a stair, or a portal with its trap, without touching the caches.
void LayExit(Level& level, const Exit& exit);

}  // namespace yendor::worldgen
