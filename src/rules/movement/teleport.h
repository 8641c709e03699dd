// Teleporting, within a level and between levels.
#pragma once

#include <string_view>

#include "world/turn.h"

namespace yendor::movement {

// Each fails, with an event, where it is barred. With teleport control, each asks where.
void TeleportHero(Turn& turn);
void LevelTeleportHero(Turn& turn);

// False if it is barred here or there is no room.
bool TeleportMonster(Turn& turn, Monster& monster);

Rejection CheckTeleportAnswer(const Game& game, std::string_view text);
void AnswerTeleport(Turn& turn, std::string_view text);
void AnswerLevelTeleport(Turn& turn, int depth);

}  // namespace yendor::movement
