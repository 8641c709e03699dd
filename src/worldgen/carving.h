// What mazes and caverns share: a set of squares becomes one connected floor within walls.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// The floor, with the shortest tunnels through `diggable` that orthogonal steps need to hold it
// together. Parts that no tunnel can join stay apart.
BitGrid JoinParts(BitGrid floor, const BitGrid& diggable);

// Lays the floor, and makes a wall of all rock that touches it. The caches are left to the caller.
void Carve(Level& level, const BitGrid& floor);

// Lays every exit that the layout wants on this bare floor, well apart if there is space.
void ScatterExits(Turn& turn, const BitGrid& floor);

}  // namespace yendor::worldgen
