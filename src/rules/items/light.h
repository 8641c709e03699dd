// Lamps and candles. Each function hands the Candelabrum over to its own family.
#pragma once

#include "world/turn.h"

namespace yendor::items {

Outcome ApplyLight(Turn& turn, Item& light);

// Does nothing to what is not lit.
void Snuff(Turn& turn, const Rule& rule, Item& light);

// For an item that is lit.
void Burn(Turn& turn, Item& light, int turns);

}  // namespace yendor::items
