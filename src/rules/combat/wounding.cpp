#include "rules/combat/wounding.h"

#include <algorithm>

#include "rules/combat/afflictions.h"
#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/combat/holds.h"
#include "rules/combat/table.h"
#include "world/hero.h"
#include "world/sight.h"

namespace yendor::combat {
namespace {

constexpr Dice kFist{.count = 1, .sides = 2};
constexpr Dice kUsualDisabling{.count = 1, .sides = 10};

int ToHitBonus(const Hero& hero, const Monster& monster) {
  return (hero.attributes[Attribute::kStrength] >= 17 ? 1 : 0) +
         std::max(0, hero.attributes[Attribute::kDexterity] - 14) + (hero.level <= 2 ? 1 : 0) +
         (monster.helpless() ? 2 : 0);
}

bool HeroHits(Turn& turn, Monster& monster, const Arm& arm) {
  Game& game = turn.game();
  if (SwallowerOf(game) == &monster) return true;
  const int enchantment = arm.has_dice ? arm.item->enchantment : 0;
  const int to_beat = 1 + LuckOf(game) + game.hero.level + ArmorClassOf(game, monster) +
                      enchantment + ToHitBonus(game.hero, monster) + game.hero.aim;
  return turn.Chance(arm.means == Means::kMelee ? kHeroHits : kMissileHits, to_beat - 1, 20);
}

int StrengthBonus(int strength) {
  if (strength >= 18) return 2;
  return strength >= 16 ? 1 : 0;
}

int RollWeapon(Turn& turn, const Item& weapon) {
  const ItemType& type = turn.TypeOf(weapon);
  const int damage = turn.Sum(kWeaponDamage, type.dice);
  return damage + turn.Sum(kWeaponDamage, type.extra_dice) + weapon.enchantment;
}

bool Beheads(Turn& turn, const Item& weapon, Who victim) {
  if (!turn.TypeOf(weapon).Is(ItemTrait::kBeheads)) return false;
  if (!victim.is_hero() && turn.TypeOf(*victim.monster()).Is(Trait::kHeadless)) return false;
  if (!turn.Chance(kBeheads, 1, 20)) return false;
  turn.Emit(kSpecial, kBeheaded, {.target = victim, .item = &weapon});
  return true;
}

// Rule base.chaos.
int RollChaos(Turn& turn, const Item& weapon, Who victim) {
  constexpr std::array kElements{Harm::kFire, Harm::kCold, Harm::kShock};
  if (!turn.TypeOf(weapon).Is(ItemTrait::kChaos)) return 0;
  const Harm element = kElements[turn.Range(kChaosElement, 0, kElements.size() - 1)];
  return Withstands(turn, victim, element) ? 0 : turn.Range(kChaosDamage, 1, 6);
}

int HeroDamage(Turn& turn, Monster& monster, const Arm& arm) {
  if (arm.has_dice && arm.means == Means::kMelee && Beheads(turn, *arm.item, monster)) {
    return monster.hp;
  }
  const bool is_plain_missile =
      arm.means == Means::kMissile && (arm.item == nullptr || arm.item->enchantment <= 0);
  if (is_plain_missile && turn.TypeOf(monster).Is(Trait::kDeflects)) return 0;
  const int rolled = arm.has_dice ? RollWeapon(turn, *arm.item) : turn.Sum(kWeaponDamage, kFist);
  const int bonus = StrengthBonus(turn.hero().attributes[Attribute::kStrength]);
  const int damage = SoftenBlow(turn, monster, std::max(1, rolled + bonus));
  return damage + (arm.has_dice ? RollChaos(turn, *arm.item, monster) : 0);
}

}  // namespace

Blow AimAt(Turn& turn, Monster& monster, const Arm& arm) {
  Blow blow{.means = arm.means, .hit = HeroHits(turn, monster, arm)};
  if (arm.item != nullptr) blow.weapon = arm.item->id;
  turn.Emit(arm.means == Means::kMelee ? kHitHero : kMissiles, blow.hit ? kHits : kMisses,
            {.actor = turn.hero(), .target = monster, .item = arm.item});
  if (!blow.hit) return blow;
  blow.damage = HeroDamage(turn, monster, arm);
  blow.stones = arm.item != nullptr && IsPetrifyingCorpse(turn.game(), *arm.item) &&
                !Withstands(turn, monster, Harm::kStone);
  return blow;
}

void Deliver(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack,
             const Item* weapon) {
  if (Disables(attack.harm)) {
    const int turns =
        turn.Sum(kDisabledTurns, attack.damage.count > 0 ? attack.damage : kUsualDisabling);
    Inflict(turn, kEffects, victim, {.harm = attack.harm, .amount = turns, .by = monster});
    return;
  }
  if (weapon != nullptr && Beheads(turn, *weapon, victim)) {
    Kill(turn, kSpecial, victim, monster);
    return;
  }
  int damage = turn.Sum(kAttackDamage, attack.damage);
  if (weapon != nullptr) damage = std::max(1, damage + RollWeapon(turn, *weapon));
  if (monster.berserk > 0 && attack.style != AttackStyle::kPassive &&
      Adjacent(monster.at, PositionOf(turn.game(), victim)))
    damage += damage / 2;
  damage = attack.harm == Harm::kMagic ? SoftenMagic(turn.game(), victim, damage)
                                       : SoftenBlow(turn, victim, damage);
  if (weapon != nullptr) damage += RollChaos(turn, *weapon, victim);
  const Turn::InManner manner(turn, Manner::kMelee);
  Inflict(turn, kDamage, victim, {.harm = attack.harm, .amount = damage, .by = monster});
}

void Gaze(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack) {
  if (victim.is_hero() ? !Sees(turn.game(), monster.at) : victim.monster()->asleep) return;
  const bool stones = attack.harm == Harm::kStone;
  const Rule& rule = stones ? kStone : kEffects;
  turn.Emit(rule, kGazes, {.actor = monster, .target = victim});

  if (Possesses(turn.game(), victim, Property::kReflection)) {
    turn.Emit(rule, kReflected, {.target = victim});
    // Her own stare is the one thing that Medusa's resistance does not stop.
    if (stones) KillMonster(turn, kStone, monster, victim, Fate::kStoned);
  } else if (!stones) {
    Deliver(turn, monster, victim, attack);
  } else if (!Withstands(turn, victim, Harm::kStone)) {
    Kill(turn, kStone, victim, monster, Fate::kStoned);
  }
}

void Backlash(Turn& turn, Monster& monster, Who attacker, bool bare) {
  const SpeciesType& type = turn.TypeOf(monster);
  if (bare && type.Is(Trait::kPetrifies)) TouchPetrifier(turn, attacker, monster);
  for (const yendor::Attack& attack : type.attacks) {
    if (attack.style != AttackStyle::kPassive || attack.harm == Harm::kStone) continue;
    if (monster.gone || IsOut(turn.game(), attacker)) return;
    if (attack.harm == Harm::kParalysis) {
      Gaze(turn, monster, attacker, attack);
    } else {
      Deliver(turn, monster, attacker, attack);
    }
  }
}

}  // namespace yendor::combat
