// Symmetric line of sight.
#pragma once

#include "base/bit_grid.h"

namespace yendor {

// The clear squares whose centres a straight line joins to the centre of `eye`, and `eye` itself.
//
// A square that is not clear blocks with a plus sign drawn through its centre. A line may graze a
// tip of the horizontal bar but not of the vertical one, or it would slip between two stacked
// walls. The test is the same from either end, so sight is symmetric.
BitGrid LineOfSight(const BitGrid& clear, Point eye);
// The same, into `lines`, which must be empty. No square lies outside the rows that it returns.
Rows CastLines(const BitGrid& clear, Point eye, BitGrid& lines);

}  // namespace yendor
