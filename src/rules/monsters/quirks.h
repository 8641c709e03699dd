// What some monsters do besides fighting: stances, rage, and eating what they find.
#pragma once

#include "world/turn.h"

namespace yendor::monsters {

inline constexpr EnumSet<Trait> kQuirks{Trait::kEnrages, Trait::kDevours};

// For a monster whose stance is not kFree. False if it leaves the action to its nature.
bool KeepStance(Turn& turn, Monster& monster);
// For one with any of kQuirks. True if it spent the action.
bool Indulge(Turn& turn, Monster& monster);

// 0 turns calms it.
void Enrage(Turn& turn, const Rule& rule, Monster& monster, int turns);
void Unmask(Turn& turn, Monster& mimic);

// Makes for a foe and attacks it. False if it can do neither.
bool Hunt(Turn& turn, const Rule& rule, Monster& monster, Monster& foe);
// One step along a shortest walk, through any door that it can open. False if there is none.
bool March(Turn& turn, const Rule& rule, Monster& monster, Point goal);

}  // namespace yendor::monsters
