// Being wrapped and being swallowed. The holder stays on its own square, beside the hero.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

// Each follows a hit of that style.
void Wrap(Turn& turn, Monster& monster, Who victim);
void SwallowHero(Turn& turn, Monster& monster);

// Null unless the hero is swallowed.
Monster* SwallowerOf(Game& game);
// Once a turn while the hero is swallowed, whatever the swallower's speed.
void Digest(Turn& turn);

}  // namespace yendor::combat
