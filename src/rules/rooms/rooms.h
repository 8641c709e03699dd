// What special rooms and the Rogue level do in play.
#pragma once

#include "world/turn.h"

namespace yendor::rooms {

void HeroMoved(Turn& turn);
void HeroArrived(Turn& turn);

// Option rogue_drops: whether a kill here leaves neither a random item nor a corpse.
bool ForbidsSpoils(Turn& turn);
// Whether the level swallows a corpse that this monster would have left.
bool ClaimsCorpse(Turn& turn, const Monster& monster);

}  // namespace yendor::rooms
