#include "rules/combat/holds.h"

#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/combat/wounding.h"
#include "world/hero.h"

namespace yendor::combat {
namespace {

constexpr Dice kSwallowedFor{.count = 2, .sides = 4};

bool NeedsAir(const Game& game, Who victim) {
  if (Possesses(game, victim, Property::kMagicalBreathing)) return false;
  if (victim.is_hero()) return true;
  const SpeciesType& type = game.TypeOf(*victim.monster());
  return !type.Is(Trait::kSwims) && !type.Is(Trait::kAquatic) && !type.Is(Trait::kUndead);
}

void DragUnder(Turn& turn, Monster& monster, Who victim) {
  if (turn.level().terrain[monster.at] != Terrain::kWater || !NeedsAir(turn.game(), victim)) return;
  turn.Emit(kEffects, kDragsUnder, {.actor = monster, .target = victim});
  Kill(turn, kEffects, victim, monster, Fate::kDrowned);
}

}  // namespace

void Wrap(Turn& turn, Monster& monster, Who victim) {
  Hero& hero = turn.hero();
  if (victim.is_hero() && hero.held_by != MonsterId::kNone) {
    if (hero.held_by == monster.id) DragUnder(turn, monster, victim);
    return;
  }
  if (!turn.Chance(kWrapGrabs, 1, 10)) return;
  turn.Emit(kEffects, kGrabs, {.actor = monster, .target = victim});
  if (victim.is_hero()) {
    hero.held_by = monster.id;
  } else {
    DragUnder(turn, monster, victim);
  }
}

void SwallowHero(Turn& turn, Monster& monster) {
  turn.Emit(kEffects, kEngulfs, {.actor = monster, .target = turn.hero()});
  turn.hero().held_by = monster.id;
  Interrupt(turn, kEffects);
  SetStatus(turn, kEffects, Status::kSwallowed, turn.Sum(kEngulfTurns, kSwallowedFor));
}

Monster* SwallowerOf(Game& game) {
  return game.hero.Is(Status::kSwallowed) ? game.level.FindMonster(game.hero.held_by) : nullptr;
}

void Digest(Turn& turn) {
  Monster* swallower = SwallowerOf(turn.game());
  if (swallower == nullptr || swallower->helpless() || turn.hero().invulnerable) return;
  for (const yendor::Attack& attack : turn.TypeOf(*swallower).attacks) {
    if (attack.style != AttackStyle::kEngulf) continue;
    turn.Emit(kEffects, kBatters, {.actor = *swallower, .target = turn.hero()});
    Deliver(turn, *swallower, turn.hero(), attack);
    return;
  }
}

}  // namespace yendor::combat
