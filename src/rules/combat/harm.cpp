#include "rules/combat/harm.h"

#include <algorithm>

#include "rules/assist/table.h"
#include "rules/combat/defenses.h"
#include "rules/combat/table.h"
#include "rules/movement/enter.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/items.h"
#include "world/terrain.h"

namespace yendor::combat {
namespace {

constexpr std::array kFatalStatuses{Status::kStoning, Status::kSick, Status::kStrangled,
                                    Status::kSinking, Status::kFainted};
constexpr int kNutritionWhenSaved = 900;

void SpendLifeSaving(Turn& turn) {
  for (Item& item : turn.hero().pack) {
    const ItemType& type = turn.TypeOf(item);
    const bool works = item.worn || type.Is(ItemTrait::kWorksCarried);
    if (!works || !type.properties.Has(Property::kLifeSaving)) continue;
    Discover(turn, item);
    DestroyItem(turn, kSpecial, item, 1);
    return;
  }
  turn.hero().properties.Remove(Property::kLifeSaving);
}

// Whatever was killing the hero must end too, or it would only kill again.
void SaveLife(Turn& turn, Fate fate) {
  Hero& hero = turn.hero();
  turn.Emit(kSpecial, kLifeSaved, {.target = hero, .word = NameOf(fate)});
  turn.game().assisted ? turn.Emit(assist::kLife, assist::kLifeLent) : SpendLifeSaving(turn);
  Interrupt(turn, kSpecial);
  Heal(turn, kSpecial, hero.max_hp);
  for (const Status status : kFatalStatuses) {
    if (hero.Is(status)) SetStatus(turn, kSpecial, status, 0);
  }
  if (fate == Fate::kStarved || fate == Fate::kChoked) hero.nutrition = kNutritionWhenSaved;
  ReleaseHero(turn, kSpecial);
  if (fate == Fate::kDrowned || fate == Fate::kBurned) {
    movement::PutAshore(turn, kSpecial, movement::Route::kByTeleport);
  }
}

Cause CauseOf(Who by, Fate fate) {
  return by.monster() != nullptr ? Cause::By(*by.monster(), fate) : Cause{.fate = fate};
}

void TakeHitPoints(Turn& turn, const Rule& rule, int damage, const Cause& cause) {
  Hero& hero = turn.hero();
  if (damage <= 0 || hero.invulnerable || turn.over()) return;
  hero.hp = std::max(0, hero.hp - damage);
  turn.Emit(rule, kHeroHurt, {.target = hero, .amount = damage});
  turn.Did(Deed::kHurt, {.actor = {.monster = cause.killer},
                         .target = {.hero = true},
                         .here = hero.at,
                         .amount = damage});
  Interrupt(turn, rule);
  if (hero.hp == 0) KillHero(turn, rule, cause);
}

}  // namespace

void HurtHero(Turn& turn, const Rule& rule, int damage, const Cause& cause) {
  TakeHitPoints(turn, rule, SoftenHazard(turn.game(), turn.hero(), damage), cause);
}

void KillHero(Turn& turn, const Rule& rule, const Cause& cause) {
  Game& game = turn.game();
  if (game.hero.invulnerable || game.over()) return;
  if (game.assisted || (cause.fate != Fate::kGenocided && Has(game, Property::kLifeSaving))) {
    SaveLife(turn, cause.fate);
    return;
  }

  game.hero.hp = 0;
  game.hero.occupation = {};
  game.status = GameStatus::kDied;
  game.death = cause;
  game.death.rule = game.texts.Intern(rule.id);
  turn.Emit(rule, kHeroDies, {.target = game.hero, .to = game.hero.at, .word = NameOf(cause.fate)});
  turn.Emit(rule, world::kGameEnds, {.word = NameOf(game.status)});
}

void Hurt(Turn& turn, const Rule& rule, Who victim, int damage, Who by, Fate fate) {
  if (victim.is_hero()) {
    TakeHitPoints(turn, rule, damage, CauseOf(by, fate));
  } else {
    HurtMonster(turn, rule, *victim.monster(), damage, by);
  }
}

void Kill(Turn& turn, const Rule& rule, Who victim, Who by, Fate fate) {
  if (victim.is_hero()) {
    KillHero(turn, rule, CauseOf(by, fate));
  } else {
    KillMonster(turn, rule, *victim.monster(), by, fate);
  }
}

}  // namespace yendor::combat
