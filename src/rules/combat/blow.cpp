#include "rules/combat/blow.h"

#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/reactions.h"
#include "world/creatures.h"

namespace yendor::combat {

namespace {

Manner MannerOf(Means means) {
  if (means == Means::kMelee) return Manner::kMelee;
  return means == Means::kMissile ? Manner::kMissile : Manner::kMagic;
}

}  // namespace

void Land(Turn& turn, const Rule& rule, Monster& monster, const Blow& blow) {
  const Turn::InManner manner(turn, MannerOf(blow.means));
  const Occasion occasion{.actor = {.hero = true},
                          .target = {.monster = monster.id},
                          .item = blow.weapon,
                          .here = monster.at,
                          .amount = blow.damage,
                          .success = blow.hit};
  turn.Did(Deed::kAttack, occasion);
  const bool unnoticed = blow.means == Means::kMelee && !blow.hit && monster.helpless();
  if (unnoticed) return;

  monster.asleep = false;
  if (monster.peaceful()) {
    monster.provoked = true;
    turn.Did(Deed::kProvoke, occasion);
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
