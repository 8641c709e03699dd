// Which rule each verb calls.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor {

struct VerbRule {
  Outcome (*perform)(Turn& turn, const Action& action) = nullptr;
  Rejection (*check)(const Game& game, const Action& action) = nullptr;  // Beyond the verb's form.
};

VerbRule RuleFor(Verb verb);

}  // namespace yendor
