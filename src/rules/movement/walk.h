// The verb `move`.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::movement {

Outcome Move(Turn& turn, const Action& action);

// After "yes" to Topic::kConfirmAttack.
Outcome AttackConfirmed(Turn& turn, const Question& question);

}  // namespace yendor::movement
