// Temples and their priests: everything by which the rest of the game reaches this family.
#pragma once

#include "rules/combat/blow.h"
#include "state/action.h"
#include "world/turn.h"

namespace yendor::temple {

inline bool IsPriest(const Monster& monster) {
  return monster.species == Species::kPriest || monster.species == Species::kHighPriest;
}

// After the hero's square changes; `from` is nowhere on arriving from another level.
void HeroMoved(Turn& turn, Point from);

// After he has fought, talked with or greeted the hero: an Astral high priest names his god.
void RevealGod(Turn& turn, Monster& priest);

void PriestActs(Turn& turn, Monster& priest);

// As the hero's attack turns him hostile.
void PriestProvoked(Turn& turn, Monster& priest, const combat::Blow& blow);
// After every attack on him by the hero, even one that killed him, so he may be `gone`.
void PriestStruck(Turn& turn, Monster& priest, const combat::Blow& blow);
// After the hero has killed him.
void PriestKilled(Turn& turn, Monster& priest);

// After the hero has destroyed or converted the altar on this square.
void AltarSpoiled(Turn& turn, Point at);

Outcome ChatWithPriest(Turn& turn, Monster& priest);
void AnswerDonation(Turn& turn, const Question& question, int offer);

}  // namespace yendor::temple
