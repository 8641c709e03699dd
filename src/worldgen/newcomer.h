// What a new game starts with, apart from the dungeon.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Shuffles the looks of items, from the seed.
void ShuffleLooks(Turn& turn);

// Makes a level-1 hero of the role, not yet on any square. kNone means the role's own alignment.
void CreateHero(Turn& turn, Role role, Alignment alignment);

// Gives the hero the role's starting gear, identified and worn.
void EquipHero(Turn& turn);

}  // namespace yendor::worldgen
