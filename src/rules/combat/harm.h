// Wounds and death.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

// For what is neither a blow nor a spell, such as a trap. The caller has allowed for resistance,
// and this allows for halving. It interrupts the hero, and may end the game.
void HurtHero(Turn& turn, const Rule& rule, int damage, const Cause& cause);

// Ends the game, unless the hero is invulnerable or a life is saved.
void KillHero(Turn& turn, const Rule& rule, const Cause& cause);

// Wakes the monster. `by` gets the credit or blame for a kill. Afterwards, check `monster.gone`.
void HurtMonster(Turn& turn, const Rule& rule, Monster& monster, int damage, Who by);

// Drops what it carried, perhaps leaves a corpse, and tells the families.
void KillMonster(Turn& turn, const Rule& rule, Monster& monster, Who by, Fate fate = Fate::kKilled);

// Costs a hero who is not chaotic 2 luck and intrinsic telepathy.
void Murder(Turn& turn, const Rule& rule);

// For the hero or a monster. The damage is taken as given, so soften it first (defenses.h).
void Hurt(Turn& turn, const Rule& rule, Who victim, int damage, Who by, Fate fate = Fate::kKilled);
void Kill(Turn& turn, const Rule& rule, Who victim, Who by, Fate fate = Fate::kKilled);

}  // namespace yendor::combat
