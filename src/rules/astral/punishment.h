// How the gods of the Astral Plane answer an insult. For this family's own files.
#pragma once

#include "world/turn.h"

namespace yendor::astral {

// Rule astral.punish, by the hero's own god. The game may be over afterwards.
void Punish(Turn& turn);

// Rule astral.smite. The game may be over afterwards.
void Smite(Turn& turn, Alignment god);

}  // namespace yendor::astral
