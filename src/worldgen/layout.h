// Draws the shape of the dungeon.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Fills game.layout from the seed.
void DrawLayout(Turn& turn);
// Hangs the keyed level from a level of the main dungeon.
void PlanHideout(Layout& layout, const Content& content, LevelId entrance);

// Follows from the seed alone, because the layout needs to know where Ludios can be.
bool HasVault(Turn& turn, LevelId id);

// A level's own stream for one purpose.
constexpr Stream StreamOf(uint64_t seed, Purpose purpose, LevelId id) {
  return Stream::For(seed, purpose, static_cast<uint32_t>(IndexOf(id.branch) << 8U | id.number));
}

}  // namespace yendor::worldgen
