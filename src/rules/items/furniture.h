// Fountains and thrones. Each function acts on the one underfoot.
#pragma once

#include "world/turn.h"

namespace yendor::items {

void DrinkFromFountain(Turn& turn);

// After any use: it may dry up.
void WearOutFountain(Turn& turn);

}  // namespace yendor::items
