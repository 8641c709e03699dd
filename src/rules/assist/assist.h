// The start of an assisted game. Its other three rules are exceptions, made where the hero's map is
// observed, a level is lost and a life ends.
#pragma once

#include "world/turn.h"

namespace yendor::assist {

// Raises a new hero to the highest level.
void Promote(Turn& turn);

// Replaces the weapon and armor that a new hero has just been given.
void Outfit(Turn& turn);

}  // namespace yendor::assist
