// How a monster gets about on foot, fin or wing. These run for nearly every monster on every turn,
// so they keep to bit tests.
#pragma once

#include "world/turn.h"

namespace yendor::monsters {

// For a step that a monster takes by its nature. An ally or a hunter falls back on that when its
// way is blocked or its quarry is gone, which the hero may not see, so the rule must not tell.
const Rule& RuleOfSteps(const Monster& monster);

// One step in a random direction, if that way is open.
void Wander(Turn& turn, Monster& monster);
// To an adjacent square, or to open the door there. False if it can do neither.
bool StepTo(Turn& turn, const Rule& rule, Monster& monster, Point to);
// One step that takes it further from the hero. False if it is cornered.
bool StepAway(Turn& turn, Monster& monster);

}  // namespace yendor::monsters
