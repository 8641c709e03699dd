#include "rules/combat/spells.h"

#include <algorithm>

#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/gods/wrath.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::combat {
namespace {

enum class Spell : uint8_t { kWound = 1, kHeal, kCurse, kSummon };

constexpr int kSummonerLevel = 15;
constexpr Dice kMending{.count = 3, .sides = 6};

void CastWound(Turn& turn, Monster& caster, Who victim) {
  turn.Emit(kEffects, kCastsWound, {.actor = caster, .target = victim});
  const int damage = turn.Sum(kSpellDamage, {.count = std::max(1, caster.level / 2), .sides = 6});
  Hurt(turn, kEffects, victim, SoftenMagic(turn.game(), victim, damage), caster);
}

void CastHealing(Turn& turn, Monster& caster) {
  turn.Emit(kEffects, kCastsHealing, {.actor = caster});
  caster.hp = std::min(caster.max_hp, caster.hp + turn.Sum(kSpellHealing, kMending));
}

void CastCurse(Turn& turn, Monster& caster, Who victim) {
  turn.Emit(kEffects, kCastsCurse, {.actor = caster, .target = victim});
  if (victim.is_hero()) {
    gods::CurseItems(turn, kEffects, 1);
    return;
  }
  bool spent = false;
  ForEachItemIn(turn.game(), Place::With(victim.monster()->id), [&](Item& item) {
    if (!item.buc_known) Estrange(turn, item);
    if (spent || item.cursed() || item.kind == ItemKind::kGold) return;
    item.buc = item.blessed() ? Buc::kUncursed : Buc::kCursed;
    spent = true;
  });
  RefreshItems(turn);
}

// What comes is on the caster's side.
void CastSummons(Turn& turn, Monster& caster, Who victim) {
  turn.Emit(kEffects, kCastsSummons, {.actor = caster});
  const Species species = PickSpecies(turn);
  if (species == Species::kNone) return;
  Spawn(turn, kEffects,
        {.species = species, .near = PositionOf(turn.game(), victim), .attitude = caster.attitude});
}

}  // namespace

void CastSpell(Turn& turn, Monster& caster, Who victim) {
  const Spell last = caster.level >= kSummonerLevel ? Spell::kSummon : Spell::kCurse;
  switch (static_cast<Spell>(turn.Range(kWhichSpell, 1, static_cast<int>(last)))) {
    case Spell::kWound:
      CastWound(turn, caster, victim);
      break;
    case Spell::kHeal:
      CastHealing(turn, caster);
      break;
    case Spell::kCurse:
      CastCurse(turn, caster, victim);
      break;
    case Spell::kSummon:
      CastSummons(turn, caster, victim);
      break;
  }
}

}  // namespace yendor::combat
