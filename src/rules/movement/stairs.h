// The verbs `up` and `down`.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::movement {

Rejection CheckStairs(const Game& game, const Action& action);
Outcome TakeStairs(Turn& turn, const Action& action);

}  // namespace yendor::movement
