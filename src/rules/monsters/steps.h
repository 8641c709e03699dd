// How a monster gets about on foot, fin or wing. These run for nearly every monster on every turn,
// so they keep to bit tests.
#pragma once

#include "world/turn.h"

namespace yendor::monsters {

// One step in a random direction, if that way is open.
void Wander(Turn& turn, Monster& monster);
// One step that takes it further from the hero. False if it is cornered.
bool StepAway(Turn& turn, Monster& monster);

}  // namespace yendor::monsters
