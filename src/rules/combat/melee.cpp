// The hero's side of melee.h.
#include "rules/combat/melee.h"

#include "rules/combat/defenses.h"
#include "rules/combat/holds.h"
#include "rules/combat/table.h"
#include "rules/combat/wounding.h"
#include "world/creatures.h"
#include "world/item_lookup.h"

namespace yendor::combat {

Outcome Attack(Turn& turn, const Action& action) {
  Game& game = turn.game();
  const Point at = game.hero.at + StepOf(action.direction());
  Monster* monster = SwallowerOf(game);
  if (monster == nullptr && at.on_map()) monster = MonsterAt(game, at);

  if (monster != nullptr) {
    HeroAttacks(turn, *monster);
  } else {
    turn.Emit(kHitHero, kStrikesAir, {.actor = game.hero});
  }
  return Outcome::kTookTime;
}

void HeroAttacks(Turn& turn, Monster& monster) {
  const Item* weapon = FindWorn(turn.game(), Slot::kWeapon);
  const bool bare = weapon == nullptr && FindWorn(turn.game(), Slot::kGloves) == nullptr;
  const Arm arm{.item = weapon, .has_dice = weapon != nullptr && IsWeapon(turn.TypeOf(*weapon))};
  const Blow blow = AimAt(turn, monster, arm);
  Strike(turn, kDamage, monster, blow);
  if (blow.hit && !turn.over()) Backlash(turn, monster, turn.hero(), bare);
}

}  // namespace yendor::combat
