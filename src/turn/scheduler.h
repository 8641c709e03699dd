// Time: who acts next, and what happens between turns.
#pragma once

#include "world/turn.h"

namespace yendor {

// Runs pending errands, monsters and timers until the hero can act, a prompt opens or the game
// ends, and then puts the state at rest.
void RunUntilInput(Turn& turn);

// Gives every creature its movement points for a new turn.
void GrantPoints(Turn& turn);

// Sweeps away what is gone, and commits what the hero sees to memory.
void Rest(Game& game);

}  // namespace yendor
