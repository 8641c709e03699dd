// Which special room a level has, and what each kind of room holds.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Rule room.cascade: may change the kind of some plain room, whose furniture then goes. The rest of
// the terrain must be finished, and the caches are left for the caller to rebuild.
void ChooseSpecialRoom(Turn& turn);

// Gives one of the level's rooms, of any kind and shape, its usual contents. A throne room that has
// no throne gains one, and a swamp that has no water gains pools. The caches must be built.
void FillRoom(Turn& turn, const Room& room);

// The squares in the room's walls that are doors or gaps, hidden or not.
BitGrid DoorsOf(const Level& level, const Room& room);

}  // namespace yendor::worldgen
