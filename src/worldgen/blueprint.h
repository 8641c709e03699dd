// Builds what a blueprint draws. docs/levels.md says in what order.
#pragma once

#include <span>

#include "content/blueprint.h"
#include "world/turn.h"

namespace yendor::worldgen {

// Rule level.fixed: builds game.level, which must be solid rock, from its file, and rebuilds the
// caches. False, with nothing changed, if it has no file.
bool BuildFixedLevel(Turn& turn);

// These two are for scenarios. Call them while generating, and within CatchBadInput: they refuse
// whatever the rules could not hold, such as a monster in a wall or a second Amulet.

// Draws the map, if there is one, and adds the things. The hero must already be on a square.
void StampBlueprint(Turn& turn, const Blueprint& blueprint);
void BuildPack(Turn& turn, std::span<const ItemSpec> items);

}  // namespace yendor::worldgen
