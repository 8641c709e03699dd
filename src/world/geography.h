// What follows from where in the dungeon the hero is.
#pragma once

#include <vector>

#include "state/game.h"

namespace yendor {

// The rules' DL: the depth; with the Amulet, the deepest depth reached; on the Planes, the depth of
// the Sanctum plus half the hero's level.
int DifficultyOf(const Game& game);

inline bool InGehennom(const Game& game) { return game.level.id.branch == Branch::kGehennom; }

// The stairs and portals that the layout asks of a level, with no squares yet. The invocation level
// has its down stair only once it is open. Ludios's portal is here only once it has been placed.
std::vector<Exit> ExitsWanted(const Game& game, LevelId id);

// The elemental whose home this is; kNone but on the four elemental Planes.
Species NativeElemental(Special level);

// The branch, other than Gehennom and the Planes, whose entrance is on this level.
std::optional<Branch> BranchEnteredFrom(const Layout& layout, LevelId id);

}  // namespace yendor
