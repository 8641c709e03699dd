// Corpses: left, rotting and rising.
#pragma once

#include "world/turn.h"

namespace yendor::items {

// Null if there is no room for it.
Item* LeaveCorpse(Turn& turn, const Rule& rule, Species species, Point at,
                  TextId name = TextId::kNone);

// Brings the creature back, hostile, on or near the corpse's square, and uses up the corpse. Null,
// with nothing changed, if it cannot come back.
Monster* Revive(Turn& turn, const Rule& rule, Item& corpse);

}  // namespace yendor::items
