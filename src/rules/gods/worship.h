// Praying and offering.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::gods {

Outcome Pray(Turn& turn, const Action& action);
// As Status::kPraying runs out.
void FinishPrayer(Turn& turn);

Rejection CheckOffer(const Game& game, const Action& action);
Outcome Offer(Turn& turn, const Action& action);

}  // namespace yendor::gods
