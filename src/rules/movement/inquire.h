// The verbs `look`, `chat` and `touch`.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::movement {

Outcome Look(Turn& turn, const Action& action);
Outcome Chat(Turn& turn, const Action& action);
Rejection CheckTouch(const Game& game, const Action& action);
Outcome Touch(Turn& turn, const Action& action);

// If there is one, and the hero can see it.
void ReadEngraving(Turn& turn, Point at);

}  // namespace yendor::movement
