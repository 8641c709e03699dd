// Bones: everything by which the rest of the game reaches this family.
#pragma once

#include <string>

#include "world/turn.h"

namespace yendor::bones {

// Once the game has ended, however it ended. An eligible death sets game.bones; the game's own
// hero and level stay as they were.
void GameEnded(Turn& turn);

// The name under which a level's bones are kept, in a-z, 0-9, "_" and "-"; or empty if the level
// never has any. It follows from the layout, so it is known before the level is generated.
std::string KeyOf(const Game& game, LevelId id);

// For a level about to be generated: whether to ask the host for its record.
bool ShouldAsk(Turn& turn, LevelId id);

// Replaces game.level with the record, as level `id` of this game, with the exits that this game
// needs and the caches rebuilt. The hero must be on no square. The record's key must be KeyOf(id).
void Load(Turn& turn, LevelId id, const Bones& record);

// Before Load replaces a scenario's first level: its uniques, relics and artifacts never existed.
void ForgetLevel(Turn& turn);

}  // namespace yendor::bones
