// The Plane of Water as it is first seen. rules/planes sets it adrift.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Rule plane.water: fills the level with water and bubbles, and sites the portal and the arrival.
void BlowBubbles(Turn& turn);

}  // namespace yendor::worldgen
