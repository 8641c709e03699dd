// What a hostile monster with hands does with items. Its weapon and armor are combat::KitOf.
#pragma once

#include "world/turn.h"

namespace yendor::monsters {

inline bool IsBadlyHurt(const Monster& monster) { return monster.hp < (monster.max_hp + 1) / 2; }

// Each is true if it spent the action.
bool UseBelongings(Turn& turn, Monster& monster);
bool PickUpLoot(Turn& turn, Monster& monster);

}  // namespace yendor::monsters
