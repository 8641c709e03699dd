// The verbs `look` and `chat`.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::movement {

Outcome Look(Turn& turn, const Action& action);
Outcome Chat(Turn& turn, const Action& action);

}  // namespace yendor::movement
