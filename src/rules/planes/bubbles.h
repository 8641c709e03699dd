// The currents of the Plane of Water.
#pragma once

#include "world/turn.h"

namespace yendor::planes {

// Moves every bubble for one turn, with whatever is in it.
void DriftBubbles(Turn& turn);

}  // namespace yendor::planes
