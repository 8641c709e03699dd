// Throwing.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::combat {

// Throws one of a stack.
Outcome Throw(Turn& turn, const Action& action);

}  // namespace yendor::combat
