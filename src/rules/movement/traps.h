// Traps going off.
#pragma once

#include "world/turn.h"

namespace yendor::movement {

// The trap is taken by value, since springing it may remove it.
void SpringOnHero(Turn& turn, Trap trap);
void SpringOnMonster(Turn& turn, Monster& monster, Trap trap);

// Where a fall from this level ends; no level if its floor is hard.
LevelId LevelBelow(const Game& game);

}  // namespace yendor::movement
