// Builds what a blueprint draws. docs/levels.md says in what order.
#pragma once

#include <span>

#include "content/blueprint.h"
#include "content/fixed_level.h"
#include "world/turn.h"
#include "worldgen/decider.h"

namespace yendor::worldgen {

// Rule level.fixed: builds game.level, which must be solid rock, from its file, and rebuilds the
// caches. False, with nothing changed, if it has no file.
bool BuildFixedLevel(Turn& turn);
// The same for one file, while generating.
void BuildLevelFile(Turn& turn, const FixedLevel& file, Author author);

// These two are for scenarios. Call them while generating, and within CatchBadInput: they refuse
// whatever the rules could not hold, such as a monster in a wall or a second Amulet.

// Draws the map, if there is one, and adds the things. `wired` has its triggers, and may be null.
void StampBlueprint(Turn& turn, const Blueprint& blueprint, const Piece* wired);
void BuildPack(Turn& turn, std::span<const ItemSpec> items);

}  // namespace yendor::worldgen
