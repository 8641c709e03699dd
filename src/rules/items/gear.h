// What follows when worn things come and go.
#pragma once

#include "world/turn.h"

namespace yendor::items {

inline constexpr int kTurnsToStrangle = 6;

// What the hero's gear did before a change.
struct Bearing {
  bool levitating = false;
  bool strangling = false;
  bool gloved = false;
};

Bearing BearingOf(const Game& game);

// Starts or ends strangling, lands a hero who no longer levitates, and lets a wielded corpse meet
// hands that have lost their gloves. The game may be over afterwards.
void SettleGear(Turn& turn, const Rule& rule, const Bearing& before);

// Whether a curse keeps the item on the hero, who then knows it.
bool Sticks(Turn& turn, Item& item);

}  // namespace yendor::items
