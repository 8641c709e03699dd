// Teleporting, within a level and between levels.
#pragma once

#include "world/turn.h"

namespace yendor::movement {

// Each fails, with an event, where it is barred. With teleport control, each asks where.
void TeleportHero(Turn& turn);
void LevelTeleportHero(Turn& turn);

// False if it is barred here or there is no room.
bool TeleportMonster(Turn& turn, Monster& monster);

// To that square, or the nearest safe one.
void TeleportToSquare(Turn& turn, Who traveller, Point goal);

// Where a random teleport or a fall may put the hero.
BitGrid LandingSquares(const Game& game);

// A square that is not free gives a random one instead.
void AnswerTeleport(Turn& turn, Point to);
void AnswerLevelTeleport(Turn& turn, int depth);

}  // namespace yendor::movement
