// One orthogonal step of a search over a set of squares.
#pragma once

#include <algorithm>

#include "base/bit_grid.h"

namespace yendor {

// The squares, and those orthogonally beside them.
inline BitGrid Widened(const BitGrid& squares) {
  BitGrid result;
  for (int y = 0; y < kRows; ++y) {
    const BitRow row = squares.row(y);
    const BitRow column = squares.row(std::max(y - 1, 0)) | squares.row(std::min(y + 1, kRows - 1));
    result.SetRow(y, (row | row << 1 | row >> 1 | column) & kMapColumns);
  }
  return result;
}

}  // namespace yendor
