// Corpses: left, rotting and rising.
#pragma once

#include "world/turn.h"

namespace yendor::items {

// Whatever a slain monster leaves on its square: a statue if it was stoned, else what its kind
// leaves behind and perhaps a corpse. A Rider goes to astral::RiderDied. The monster may be `gone`.
void LeaveRemains(Turn& turn, Monster& monster, Fate fate);

// Null if there is no room for it.
Item* LeaveCorpse(Turn& turn, const Rule& rule, Species species, Point at,
                  TextId name = TextId::kNone);

// Brings the creature back, hostile, on or near the corpse's square, and uses up the corpse. Null,
// with nothing changed, if it cannot come back.
Monster* Revive(Turn& turn, const Rule& rule, Item& corpse);

}  // namespace yendor::items
