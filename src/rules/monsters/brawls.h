// Monsters against monsters: allies, and conflict.
#pragma once

#include "world/turn.h"

namespace yendor::monsters {

// Whether a hostile monster that can act stands beside the hero.
bool IsHeroBeset(Game& game);

void ActAsAlly(Turn& turn, Monster& ally);
// Attacks any monster beside it. False if there is none.
bool ActInConflict(Turn& turn, Monster& monster);

}  // namespace yendor::monsters
