// Sealed squares, such as the Wizard's Tower: whoever is not carried by a ladder or portal must
// walk in.
#pragma once

#include "state/level.h"

namespace yendor {

// Those of the squares that are sealed if `from` is, and otherwise those that are not.
inline BitGrid OnSameSide(const Level& level, const BitGrid& squares, Point from) {
  return level.sealed.Has(from) ? squares & level.sealed : squares - level.sealed;
}

// Whether it is one of the tower's own ladders, and not the stair outside that leads to the same
// level. Bones made on a scenario's map have no seal, so there the later of the two is taken for
// it.
inline bool IsInnerExit(const Level& level, const Exit& exit) {
  if (!level.sealed.empty()) return level.sealed.Has(exit.at);
  for (const Exit& other : level.exits) {
    if (other.to == exit.to) return other.at != exit.at;
  }
  return false;
}

}  // namespace yendor
