// Corpses: left, rotting and rising.
#pragma once

#include "world/turn.h"

namespace yendor::items {

// Decides whether a slain monster leaves a corpse, and if so lays it on its square.
void MaybeLeaveCorpse(Turn& turn, const Monster& monster);

// Null if there is no room for it.
Item* LeaveCorpse(Turn& turn, const Rule& rule, Species species, Point at,
                  TextId name = TextId::kNone);

// Brings the creature back, hostile, on or near the corpse's square, and uses up the corpse. Null,
// with nothing changed, if it cannot come back.
Monster* Revive(Turn& turn, const Rule& rule, Item& corpse);

inline int AgeOf(const Game& game, const Item& corpse) { return game.turn - corpse.died_on; }
// Whether age neither taints it nor rots it.
inline bool Keeps(const Item& corpse) { return corpse.species == Species::kLizard; }

// Whether this is a corpse that turns the hero to stone on contact, which it then does. Gloves
// guard against a touch but not a taste. The game is over afterwards, unless a life was saved.
bool StonesOnTouch(Turn& turn, const Item& item);
bool StonesOnTaste(Turn& turn, const Item& item);

}  // namespace yendor::items
