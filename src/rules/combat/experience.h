// The hero's growth.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

// The experience with which a hero reaches this level.
int ExperienceFor(int level);

// Each does nothing at the end of the range: level 30, or level 1.
void GainLevel(Turn& turn, const Rule& rule);
void LoseLevel(Turn& turn, const Rule& rule);

// Gives the experience for a kill, and every level that it reaches.
void LearnFromKill(Turn& turn, const Monster& monster);

}  // namespace yendor::combat
