// Fighting hand to hand.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::combat {

// The verb `attack`, which needs no confirmation.
Outcome Attack(Turn& turn, const Action& action);

void HeroAttacks(Turn& turn, Monster& monster);

// All of a monster's close attacks on an adjacent hero, or on a hero that it has swallowed.
void AttackHero(Turn& turn, Monster& monster);

}  // namespace yendor::combat
