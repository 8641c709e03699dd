// A raised drawbridge stands in its gateway like a wall. Lowered, it lies on the water before it.
#pragma once

#include "world/turn.h"

namespace yendor::castle {

// Each is false, and does nothing, if the square has no drawbridge that it could act on.
bool LowerDrawbridge(Turn& turn, Point at);
bool WreckDrawbridge(Turn& turn, Point at);

}  // namespace yendor::castle
