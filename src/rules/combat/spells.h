// Monsters' spells.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

// At an adjacent foe, as base.effects says.
void CastSpell(Turn& turn, Monster& caster, Who victim);

}  // namespace yendor::combat
