// The guard's masonry: opening the passage, closing it, and mending the vault's walls.
#pragma once

#include "world/turn.h"

namespace yendor::vault {

// Adds a square to the far end of the passage.
void OpenSquare(Turn& turn, const Rule& rule, Point at);
void ShatterBoulders(Turn& turn, const Rule& rule, Point at);

// Rule vault.passage.closes: as much of it as may close now. The last of it ends a Closing visit.
void CloseBehind(Turn& turn);
// All of it, whoever is inside.
void ClosePassage(Turn& turn, const Rule& rule);

// Rule vault.wall.repair.
void RepairWalls(Turn& turn);

}  // namespace yendor::vault
