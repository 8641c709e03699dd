// The pieces of one blow, shared by melee and missiles and by the hero and monsters.
#pragma once

#include "rules/combat/blow.h"
#include "world/turn.h"

namespace yendor::combat {

// What the hero hits with.
struct Arm {
  Means means = Means::kMelee;
  const Item* item = nullptr;  // Null for a bare hand.
  bool has_dice = false;       // If not, it is no better than a fist.
};
// Rolls and reports the hit or miss, and returns the blow for Strike.
Blow AimAt(Turn& turn, Monster& monster, const Arm& arm);

// Deals a monster's attack that has hit, with the weapon if it has one.
void Deliver(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack,
             const Item* weapon = nullptr);
// A monster's stare, at a victim who can see it.
void Gaze(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack);
// What a monster's body does to one who has just hit it in melee.
void Backlash(Turn& turn, Monster& monster, Who attacker, bool bare);

}  // namespace yendor::combat
