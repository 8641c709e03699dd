// The gods who have names of their own, and the hero's standing with one of them.
#pragma once

#include "content/god.h"
#include "state/action.h"
#include "world/turn.h"

namespace yendor::gods {

inline constexpr int kFirstPiety = 15;

// Each is null if there is none.
const God* PatronOf(const Game& game);
const God* GodOf(const Game& game, const Altar& altar);

// Reports nothing. False if the game has no room for the god's names.
bool Enlist(Game& game, const God& god, int piety);

// For a prayer on a named god's altar. False if it is an ordinary prayer after all.
bool PrayToNamedGod(Turn& turn);

// Nothing happens without a patron.
void ChangePiety(Turn& turn, const Rule& rule, int change);
// Not while one of the creed's triggers is running.
void PartIfFaithless(Turn& turn);
// The hero's alignment changes, with no word of it to the hero.
void Realign(Turn& turn, const Rule& rule, Alignment alignment);

Rejection CheckInvoke(const Game& game, const Action& action);
Outcome Invoke(Turn& turn, const Action& action);

}  // namespace yendor::gods
