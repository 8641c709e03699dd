// What a monster does with one action.
#pragma once

#include "world/turn.h"

namespace yendor::monsters {

// For a monster that is not helpless. Guards and priests are handed to their own families.
void Act(Turn& turn, Monster& monster);

// The ordinary behaviour of its attitude, for a family to fall back on.
void ActByNature(Turn& turn, Monster& monster);

// Takes one step that brings it nearer to `goal`, and springs any trap. False if it cannot.
bool StepNearer(Turn& turn, const Rule& rule, Monster& monster, Point goal);

// A covetous monster's jump. It stays put if it can get no closer. Afterwards, check
// `monster.gone`.
void JumpToHero(Turn& turn, Monster& monster);

// Wakes every sleeper.
void WakeLevel(Turn& turn, const Rule& rule);
// Once a turn, for a sleeper in the hero's line of sight: a fight close by may wake it.
void MaybeWake(Turn& turn, Monster& monster);

}  // namespace yendor::monsters
