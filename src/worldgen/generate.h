// Builds a level on the first visit.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Replaces game.level with a new level that has every exit in ExitsWanted, and rebuilds the caches.
// The hero must be on no square.
void GenerateLevel(Turn& turn, LevelId id);

// Puts a priest of the altar's god beside an altar, as its temple's own. Null if there is no room.
Monster* InstallPriest(Turn& turn, Point altar, Species species = Species::kPriest);

// Adds what the layout promises that this level holds, other than exits: the winning supplies.
// GenerateLevel does this itself; it is for a level that came from bones.
void KeepPromises(Turn& turn);

}  // namespace yendor::worldgen
