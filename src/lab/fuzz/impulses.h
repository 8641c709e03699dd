// Single actions drawn at random, but with some sense. They see everything, hidden or not.
#pragma once

#include <optional>
#include <string>

#include "lab/fuzz/whim.h"
#include "state/action.h"
#include "state/game.h"

namespace yendor::lab {

// A legal use of the verb, aimed at the nearest monster more often than not. Nothing if a few
// tries find none.
std::optional<Action> AnyUseOf(Whim& whim, const Game& game, Verb verb);

// A verb that suits what is underfoot or beside the hero.
Verb AnyFittingVerb(Whim& whim, const Game& game);

// Text for the open prompt, which may reject it.
std::string AnyAnswer(Whim& whim, const Game& game);

// Any numbers at all, so seldom legal.
Action AnyNonsense(Whim& whim);

}  // namespace yendor::lab
