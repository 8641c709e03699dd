// What each kind of harm does to the creature that it reaches, hero or monster.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

struct Wound {
  Harm harm = Harm::kPhysical;
  int amount = 0;  // Hit points, already softened; or turns, if the harm is one that disables.
  Who by;
};

// Whether its dice count turns, and not hit points.
constexpr bool Disables(Harm harm) {
  return harm == Harm::kSleep || harm == Harm::kParalysis || harm == Harm::kStun;
}

// Allows for resistance, deals the wound under `rule`, and adds what else the harm brings. It
// angers nobody, so the hero's attacks on monsters go through Strike instead.
void Inflict(Turn& turn, const Rule& rule, Who victim, const Wound& wound);
// Leaves alone a victim who is already so, or one foe could keep it helpless for ever.
void Disable(Turn& turn, const Rule& rule, Who victim, Harm harm, int turns);

// Starts the hero's sickness, or hastens it.
void Sicken(Turn& turn);

bool IsPetrifyingCorpse(const Game& game, const Item& item);
// For bare flesh that meets a cockatrice or its corpse. It kills, unless resisted.
void TouchPetrifier(Turn& turn, Who victim, Who petrifier = {});

}  // namespace yendor::combat
