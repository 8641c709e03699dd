// What the passing of one turn does to the hero, and to the monsters.
#pragma once

#include "world/turn.h"

namespace yendor::body {

// Statuses, hunger, healing, luck and the prayer timeout. The game may be over afterwards.
void RunHeroTimers(Turn& turn);

// Their countdowns and healing.
inline void RunMonsterTimers(const Game& game, const SpeciesType& type, Monster& monster) {
  constexpr int kTurnsPerHitPoint = 20;
  if ((monster.frozen | monster.fleeing | monster.trapped | monster.berserk) != 0) {
    for (int16_t* turns : {&monster.frozen, &monster.fleeing, &monster.trapped, &monster.berserk}) {
      if (*turns > 0) --*turns;
    }
  }
  if (monster.hp < monster.max_hp &&
      (game.turn % kTurnsPerHitPoint == 0 || type.properties.Has(Property::kRegeneration))) {
    ++monster.hp;
  }
}

// The same for the turns that a monster spent on a level that the hero had left.
void CatchUp(const SpeciesType& type, Monster& monster, int turns);

void MaybeSpawn(Turn& turn);

}  // namespace yendor::body
