// Rule rogue.ghost.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Puts a sleeping ghost and its pile in a room. The caches must be built.
void HauntRogueLevel(Turn& turn);

}  // namespace yendor::worldgen
