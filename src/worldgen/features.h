// What is fixed in a random level: its kind, exits, furniture and closet.
#pragma once

#include "world/turn.h"
#include "worldgen/construction.h"
#include "worldgen/pieces/draws.h"

namespace yendor::worldgen {

// The whole of game.level's terrain, as rooms, a maze or a cavern, from the current stream. Of all
// that play changes, it reads only the genocides that bar a special room. The level must be solid
// rock, and the caches are left for the caller to rebuild. Returns the pieces that it laid.
Works BuildTerrain(Turn& turn, Wishes wishes = {});

// One of the three gods.
Alignment AnyGod(Turn& turn, const Roll& roll);

// Whether it is an ordinary room that allows this use, with no stair or portal.
bool IsUnused(const Level& level, const Room& room, RoomUse use);

// All that lies within the room's walls and doors, whatever its shape.
BitGrid FloorOf(const Level& level, const Room& room);

// The room's floor squares that have no furniture, exit or trap.
BitGrid BareFloor(const Level& level, const Room& room);

// Rule win.connected: bare floor that touches no door and no trap, so that there is a way round it.
BitGrid TrapSites(const Level& level, const Room& room);

// Sets a stair, or a portal with its trap, without touching the caches.
void LayExit(Level& level, const Exit& exit);

}  // namespace yendor::worldgen
