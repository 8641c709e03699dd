// What a new level holds: traps, things and monsters. Unlike its terrain, these depend on play.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// For a level that BuildTerrain made. The caches must be built.
void Populate(Turn& turn);

// Rule level.room.contents, but for the furniture.
void FillPlainRoom(Turn& turn, const Room& room);

}  // namespace yendor::worldgen
