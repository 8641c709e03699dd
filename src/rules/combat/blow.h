// One attack by the hero on one monster. Every route goes through here, so that no weapon, wand or
// missile can dodge a priest's or a guard's rules.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

// kMagic is a wand or scroll that is not a ray.
enum class Means : uint8_t { kMelee, kMissile, kRay, kMagic };

struct Blow {
  Means means = Means::kMelee;
  bool hit = false;
  int damage = 0;
  ItemId weapon = ItemId::kNone;
  bool stones = false;  // It kills by turning to stone, whatever the damage.
};

// Turns a peaceful target hostile, deals the damage, and lets the families react, in that order.
// The caller reports the hit or miss first. Afterwards the monster may be gone, and the game over.
void Strike(Turn& turn, const Rule& rule, Monster& monster, const Blow& blow);
// Strike without the families' last word, for an attack that may land more than once. The caller
// then owes one call of reactions::Struck.
void Land(Turn& turn, const Rule& rule, Monster& monster, const Blow& blow);

}  // namespace yendor::combat
