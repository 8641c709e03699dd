// What wakes the masters of Gehennom, and what undoes them.
#include "rules/combat/afflictions.h"
#include "rules/combat/harm.h"
#include "rules/gehennom/gehennom.h"
#include "rules/gehennom/table.h"
#include "world/item_lookup.h"

namespace yendor::gehennom {

// Rules lair.fixed, vlad.contents and wizard.layout.
bool SleepsLightly(const Game& game, const Monster& monster) {
  return monster.species == Species::kVlad || monster.species == Species::kWizardOfYendor ||
         game.TypeOf(monster).Is(Trait::kDemonLord);
}

// Rule demon.weakness. The blow itself has already followed from each lord's traits.
void LordStruck(Turn& turn, const combat::Blow& blow) {
  const Item* weapon = FindWorn(turn.game(), Slot::kWeapon);
  const bool tried_weapon = blow.hit && blow.means == combat::Means::kMelee && weapon != nullptr &&
                            (turn.TypeOf(*weapon).Is(ItemTrait::kBeheads) ||
                             combat::IsPetrifyingCorpse(turn.game(), *weapon));
  if (tried_weapon || blow.stones) turn.Mark(kWeakness);
}

// Rule demon.juiblex.trick.
void BurstJuiblex(Turn& turn, Monster& juiblex) {
  turn.Emit(kTrick, kSplatters, {.target = juiblex});
  combat::HurtMonster(turn, kTrick, juiblex, juiblex.hp - 1, turn.hero());
}

}  // namespace yendor::gehennom
