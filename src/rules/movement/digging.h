// Digging, by pick-axe and by wand.
#pragma once

#include "world/turn.h"

namespace yendor::movement {

// Starts the occupation, toward a compass direction or down.
Outcome StartDigging(Turn& turn, const Item& pick, Direction direction);
void FinishDigging(Turn& turn, const Occupation& digging);

// The effect of a wand of digging. The caller has spent the charge.
void ZapDigging(Turn& turn, Direction direction);

}  // namespace yendor::movement
