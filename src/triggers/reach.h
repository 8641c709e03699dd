// What a trigger may lay hands on. The five families, the shops and the way to victory keep
// invariants that no content may break, so what they depend on is beyond it.
#pragma once

#include "world/turn.h"

namespace yendor::triggers {

// Whether a prompt is about to open. Triggers then wait, so that it still makes sense when it does.
bool IsAsking(const Game& game);

// A creature that is here and alive; or else nobody.
Who CreatureOf(Turn& turn, const Referent& thing);

// Each is null, or false, if the thing is of another sort, is gone, or is beyond reach.
bool ReachesHero(Turn& turn, const Referent& thing);
Monster* MonsterInReach(Game& game, const Referent& thing);
Item* ItemInReach(Game& game, const Referent& thing);
bool ReachesSquare(const Game& game, Point at);

}  // namespace yendor::triggers
