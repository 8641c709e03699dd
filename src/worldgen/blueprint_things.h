// Builds a blueprint's monsters and items. Call these while generating, and within CatchBadInput.
#pragma once

#include <span>

#include "worldgen/decider.h"

namespace yendor::worldgen {

// Once: its own `when`, `number` and `chance` are the caller's business.
void BuildItem(Decider& decider, const ItemSpec& spec, Place place);
void BuildItems(Decider& decider, std::span<const ItemSpec> specs, Place place);

// The species that an entry's monster is to have; kNone if it is left out.
Species Cast(Decider& decider, const Placement& entry);
// For kNone, it lays only the relics that the monster was to carry. Null if none was made.
Monster* BuildMonster(Decider& decider, const Placement& entry, Species species, Point at);

}  // namespace yendor::worldgen
