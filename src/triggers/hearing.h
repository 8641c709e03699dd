// Which triggers an event fires. For this folder's own files.
#pragma once

#include "triggers/program.h"
#include "world/turn.h"

namespace yendor::triggers {

bool IsSpent(const PlacedPiece& placed, const Trigger& trigger);
// Whether the square lies in any of the trigger's regions.
bool InRegionsOf(const PlacedPiece& placed, const Trigger& trigger, Point at);

// Runs it, or makes it wait for the next step.
void Fire(Turn& turn, PlacedPiece& placed, const Trigger& trigger, const Occasion& occasion);

}  // namespace yendor::triggers
