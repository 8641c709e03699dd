// What a piece may not be or hold, since it may turn up on any level, any number of times.
#pragma once

#include "content/piece.h"

namespace yendor {

// The size of its map with every stretch at its least, or at its most.
Point SmallestSizeOf(const Variant& variant);
Point LargestSizeOf(const Variant& variant);

// Call these within CatchBadInput.

void RequireWithinLimits(const Content& content, const Piece& piece);
// Refuses what exists once, or belongs to a family of rules or to the layout.
void RequireCommonplace(const Content& content, const Placement& entry);

}  // namespace yendor
