// Boxes, bags and statues.
#pragma once

#include "world/turn.h"

namespace yendor::items {

// Whether the hero can open it. A statue holds things too, but has to be broken.
bool IsContainer(const Game& game, const Item& item);

Outcome LookInside(Turn& turn, const Item& container);

// Locks or unlocks the top box underfoot, or else the first in the pack.
Outcome UseKeyOnBox(Turn& turn);

// Each acts on all that lie on the square, and is false if there were none.
bool UnlockBoxes(Turn& turn, Point at);
bool BreakStatues(Turn& turn, Point at);

}  // namespace yendor::items
