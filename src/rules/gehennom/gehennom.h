// The demon lords, the Wizard's malice, and the force that holds the Amulet down.
#pragma once

#include "rules/combat/blow.h"
#include "world/turn.h"

namespace yendor::gehennom {

// A demon lord who has yet to name his price.
inline bool AwaitsToll(const Game& game, const Monster& monster) {
  return monster.peaceful() && game.TypeOf(monster).Is(Trait::kDemonLord);
}
// One action of such a lord.
void Waylay(Turn& turn, Monster& lord);
// For such a lord beside a hero who can answer.
void DemandToll(Turn& turn, Monster& lord);
void AnswerToll(Turn& turn, const Question& question, int offer);

// Whether the mere sight of the hero wakes it.
bool SleepsLightly(const Game& game, const Monster& monster);
// After the hero's attack on a demon lord.
void LordStruck(Turn& turn, const combat::Blow& blow);
// After a wand of digging has freed the hero from inside him.
void BurstJuiblex(Turn& turn, Monster& juiblex);

// Whether the Wizard has ever died.
inline bool IsHarassed(const Game& game) {
  return game.harassed_on != 0 || game.species_lore[Species::kWizardOfYendor].slain;
}
// Once a turn, while IsHarassed.
void RunHarassment(Turn& turn);
// Brings the Wizard to the hero's side, unless he is on the level already.
void RecallWizard(Turn& turn);

// For a hero about to take the up stair to `to`. True if the hero was sent elsewhere instead.
bool ForceHindersClimb(Turn& turn, LevelId to);

}  // namespace yendor::gehennom
