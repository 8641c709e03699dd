// Builds a level on the first visit.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Replaces game.level with a new level that has every exit in ExitsWanted, and rebuilds the caches.
// The hero must be on no square. Its pieces still await the signal `start`; see turn/travel.h.
void GenerateLevel(Turn& turn, LevelId id, std::span<const Piece* const> wishes = {});

// Puts a priest of the altar's god beside an altar, as its temple's own. Null if there is no room.
Monster* InstallPriest(Turn& turn, Point altar, Species species = Species::kPriest);

// Fits game.level, which may have any map at all, to what the layout promises of it: exactly the
// exits in ExitsWanted, and the winning supplies. An exit that the level has keeps its square if
// one of the same kind is wanted to the same branch. The caches must be built, and are rebuilt.
void KeepPromises(Turn& turn);

}  // namespace yendor::worldgen
