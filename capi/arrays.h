// Observations laid out as agents for the NetHack Learning Environment expect them.
#pragma once

#include "capi/sized.h"

namespace yendor::capi {

// Fills one game's row of each array that is wanted.
void FillArrays(yd_game& game, const yd_arrays& arrays, size_t row);

}  // namespace yendor::capi
