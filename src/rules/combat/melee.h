// Fighting hand to hand.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::combat {

// The verb `attack`, which needs no confirmation.
Outcome Attack(Turn& turn, const Action& action);

void HeroAttacks(Turn& turn, Monster& monster);

// All of a monster's attacks on an adjacent hero or monster. Either may be gone afterwards.
void AttackHero(Turn& turn, Monster& monster);
void AttackMonster(Turn& turn, Monster& monster, Monster& victim);
// Its gaze, breath, spit or missile, at a hero in its sight. False if that left it time to move.
bool AttackFromAfar(Turn& turn, Monster& monster);
// Whether it is lined up with the hero, within the reach of any ray, with nothing in between.
bool HasClearShot(const Game& game, const Monster& monster);

}  // namespace yendor::combat
