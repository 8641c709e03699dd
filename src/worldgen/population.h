// What a new level holds: traps, things and monsters. Unlike its terrain, these depend on play.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// The terrain must be finished and the caches built.
void Populate(Turn& turn);

}  // namespace yendor::worldgen
