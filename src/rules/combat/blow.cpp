#include "rules/combat/blow.h"

#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/reactions.h"
#include "world/creatures.h"

namespace yendor::combat {

void Land(Turn& turn, const Rule& rule, Monster& monster, const Blow& blow) {
  const bool unnoticed = blow.means == Means::kMelee && !blow.hit && monster.helpless();
  if (unnoticed) return;

  monster.asleep = false;
  if (monster.peaceful()) {
    monster.provoked = true;
    SetAttitude(turn, world::kAttitude, monster, Attitude::kHostile);
    reactions::Provoked(turn, monster, blow);
    if (turn.over() || monster.gone) return;
  }
  if (blow.stones) {
    KillMonster(turn, kStone, monster, turn.hero(), Fate::kStoned);
  } else if (blow.hit) {
    HurtMonster(turn, rule, monster, blow.damage, turn.hero());
  }
}

void Strike(Turn& turn, const Rule& rule, Monster& monster, const Blow& blow) {
  Land(turn, rule, monster, blow);
  if (!turn.over()) reactions::Struck(turn, monster, blow);
}

}  // namespace yendor::combat
