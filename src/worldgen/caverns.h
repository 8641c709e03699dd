// Rule mines.filler.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// The terrain of a level that is one cavern, with its exits. The caches are left to the caller.
void BuildCavernLevel(Turn& turn);

// On the bare floor among these squares. The caches must be built.
void PopulateCavern(Turn& turn, const BitGrid& squares);

}  // namespace yendor::worldgen
