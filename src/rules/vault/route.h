// The guard's way in and out. Each function gives kNowhere if there is none.
#pragma once

#include "state/game.h"

namespace yendor::vault {

Point NearestCorridor(const Game& game);

// The square of the wall that faces `corridor`, in line with the hero.
Point DoorFacing(const Game& game, Point corridor);

// Where an escorting guard steps next.
Point NextSquare(const Game& game, const Monster& guard);

bool AtOpenGround(const Game& game, const Monster& guard);

}  // namespace yendor::vault
