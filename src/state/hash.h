// The hash of a game's meaning: its fields by name, kinds by name, and defaults skipped. It does
// not depend on memory layout or table order, and a new field at its default leaves it unchanged.
#pragma once

#include "state/game.h"

namespace yendor {

uint64_t HashGame(const Game& game);

// For DepartedLevel::hash. The game supplies the names of kinds and texts.
uint64_t HashLevel(const Game& game, const Level& level);

}  // namespace yendor
