// The four elemental Planes: everything by which the rest of the game reaches this family.
#pragma once

#include "world/turn.h"

namespace yendor::planes {

inline bool OnAnyPlane(const Game& game) { return game.level.id.branch == Branch::kPlanes; }

// Once a turn on the Planes. The hero may have been carried onto the portal afterwards.
void RunTimers(Turn& turn);

// As the hero tries a step on the Plane of Air. True if it goes nowhere.
bool Flounders(Turn& turn);

// For a monster on a Plane's portal. Afterwards, check `monster.gone`.
void MonsterMeetsPortal(Turn& turn, Monster& monster);

}  // namespace yendor::planes
