// Draws the shape of the dungeon.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Fills game.layout from the seed.
void DrawLayout(Turn& turn);

}  // namespace yendor::worldgen
