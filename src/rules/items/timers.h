// Items that burn, rot or rise as turns pass.
#pragma once

#include "world/turn.h"

namespace yendor::items {

// One turn for everything carried or on the level. Called only while caches.has_timed_items.
void RunTimers(Turn& turn);

// The turns that a level's items missed while the hero was away, at a cost that does not grow with
// their number. It also removes the monsters genocided meanwhile.
void CatchUp(Turn& turn, int turns);

}  // namespace yendor::items
