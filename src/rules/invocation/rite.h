// How far the invocation has come. For this family's own files.
#pragma once

#include "world/turn.h"

namespace yendor::invocation {

inline constexpr int kSockets = 7;

// Never once the stair is open, since the stair replaces the square.
inline bool OnTheSquare(const Game& game) {
  const Trap* trap = game.level.TrapAt(game.hero.at);
  return game.level.special == Special::kInvocation && trap != nullptr &&
         trap->kind == TrapKind::kVibratingSquare;
}

inline bool IsAblaze(const Item& item) {
  return item.kind == ItemKind::kCandelabrum && item.lit && item.candles == kSockets;
}

// Rules invoke.raise and invoke.undead.
void RaiseTheDead(Turn& turn);
void SummonUndead(Turn& turn);

// Rule invoke.terrain, around the hero.
void OpenTheStair(Turn& turn);

}  // namespace yendor::invocation
