// What the guard does in more than one phase of his visit.
#pragma once

#include "world/turn.h"

namespace yendor::vault {

// In the purse, or in carried containers at any nesting.
bool HoldsGold(const Game& game);

// Null if the level has none.
Monster* FindGuard(Game& game);

void TurnHostile(Turn& turn, const Rule& rule, Monster& guard);
// To the free square nearest the hero, off the passage. False if there is none.
bool LeapBesideHero(Turn& turn, const Rule& rule, Monster& guard);

// He vanishes, and his passage closes as soon as the hero is off it.
void Dismiss(Turn& turn, const Rule& rule, Monster& guard);
// The same at the end of an escort, when he first mends the walls.
void Depart(Turn& turn, const Rule& rule, Monster& guard);

// His move while Waiting, and while Escorting.
void Wait(Turn& turn, Monster& guard);
void Escort(Turn& turn, Monster& guard);

// Rule vault.leave.seen. True if the hero has left him, and reacting to that was his move.
bool ReactToLeaving(Turn& turn, Monster& guard);
// Rule vault.guard.chases.
void GiveChase(Turn& turn, Monster& guard);

}  // namespace yendor::vault
