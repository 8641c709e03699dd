// Builds what a blueprint draws. Call these while generating, and within CatchBadInput: they refuse
// whatever the rules could not hold, such as a monster in a wall or a second Amulet.
#pragma once

#include "content/blueprint.h"
#include "world/turn.h"

namespace yendor::worldgen {

// Draws the map, if there is one, with its [0, 0] on `origin`, and adds the things. Stairs and
// portals lead where the layout says. The hero must already be on a square.
void StampBlueprint(Turn& turn, const Blueprint& blueprint, Point origin);

void BuildItem(Turn& turn, const ItemSpec& spec, Place place);
void BuildMonster(Turn& turn, const MonsterSpec& spec, Point at, const Location& where);

}  // namespace yendor::worldgen
