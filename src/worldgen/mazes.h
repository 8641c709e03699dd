// Mazes: whole levels, and the wilds around a fixed keep.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Digs a dark, connected maze over these squares of solid rock; a piece of the area that touches no
// other gets a maze of its own. Its junctions have even columns and odd rows, and rock beside its
// floor becomes wall. The caches are left for the caller to rebuild.
void DigMaze(Turn& turn, const BitGrid& area);

// Rule level.maze.contents, on the bare floor among these squares. The caches must be built.
void PopulateMaze(Turn& turn, const BitGrid& squares);

// The terrain of a level that is all maze, with its exits and any vibrating square.
void BuildMazeLevel(Turn& turn);

}  // namespace yendor::worldgen
