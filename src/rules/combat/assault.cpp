// The monsters' side of melee.h: each style of attack, on the hero or on another monster.
#include "rules/combat/defenses.h"
#include "rules/combat/holds.h"
#include "rules/combat/melee.h"
#include "rules/combat/rays.h"
#include "rules/combat/spells.h"
#include "rules/combat/table.h"
#include "rules/combat/wounding.h"
#include "rules/reactions.h"
#include "world/table.h"

namespace yendor::combat {
namespace {

constexpr int kBonusOnHelpless = 4;
constexpr EnumSet<AttackStyle> kShotStyles{AttackStyle::kBreath, AttackStyle::kSpit,
                                           AttackStyle::kMissile, AttackStyle::kHurl};

bool IsHeroBeyondReach(const Hero& hero) {
  return hero.invulnerable || hero.Is(Status::kSwallowed);
}

// Rolls and reports the hit or miss of its attack number `index`.
bool Connects(Turn& turn, Monster& monster, Who victim, int index) {
  int armor_class = ArmorClassOf(turn.game(), victim);
  if (victim.is_hero() && turn.hero().protection > 0) turn.Mark(world::kProtection);
  if (victim.is_hero() && armor_class < 0) {
    armor_class = -turn.Range(kArmorDeflects, 1, -armor_class);
  }
  const bool helpless = victim.is_hero() ? turn.hero().helpless() : victim.monster()->helpless();
  const int to_beat =
      10 + monster.level + monster.aim + armor_class + (helpless ? kBonusOnHelpless : 0);
  const bool hit = turn.Chance(kMonsterHits, to_beat - 1, 20 + index);
  turn.Emit(kHitMonster, hit ? kHits : kMisses, {.actor = monster, .target = victim});
  turn.Did(Deed::kAttack, {.actor = {.monster = monster.id},
                           .target = victim.referent(),
                           .here = PositionOf(turn.game(), victim),
                           .success = hit,
                           .manner = Manner::kMelee});
  return hit;
}

void Grapple(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack) {
  if (attack.style == AttackStyle::kEngulf && victim.is_hero()) {
    SwallowHero(turn, monster);  // The wounds come from Digest.
    return;
  }
  const Kit kit = attack.style == AttackStyle::kWeapon ? KitOf(turn.game(), monster) : Kit{};
  Deliver(turn, monster, victim, attack, kit.weapon);
  if (turn.over()) return;
  if (attack.style == AttackStyle::kWrap && !IsOut(turn.game(), victim))
    Wrap(turn, monster, victim);
  if (!victim.is_hero()) {
    Backlash(turn, *victim.monster(), monster, kit.weapon == nullptr && !kit.gloved);
  }
}

void Shoot(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack, int index) {
  const Point target = PositionOf(turn.game(), victim);
  // A missile at arm's length goes straight to its target, and so spares the caster's friends.
  const bool is_ray = attack.style == AttackStyle::kBreath ||
                      (attack.style == AttackStyle::kMissile && !Adjacent(monster.at, target));
  if (is_ray) {
    FireRay(turn, {.harm = attack.harm,
                   .damage = attack.damage,
                   .by = monster,
                   .from = monster.at,
                   .step = StepToward(monster.at, target)});
    return;
  }
  if (attack.style != AttackStyle::kMissile) {
    turn.Emit(kEffects, attack.style == AttackStyle::kSpit ? kSpits : kHurls,
              {.actor = monster, .target = victim});
  }
  if (Connects(turn, monster, victim, index)) Deliver(turn, monster, victim, attack);
}

void MakeAttack(Turn& turn, Monster& monster, Who victim, const yendor::Attack& attack, int index) {
  if (kShotStyles.Has(attack.style)) {
    if (turn.Chance(kShoots, 1, 3)) Shoot(turn, monster, victim, attack, index);
  } else if (attack.style == AttackStyle::kGaze) {
    Gaze(turn, monster, victim, attack);
  } else if (attack.style == AttackStyle::kSpell) {
    CastSpell(turn, monster, victim);
  } else if (Connects(turn, monster, victim, index)) {
    Grapple(turn, monster, victim, attack);
  }
}

// False if it has no attack to make.
bool Assault(Turn& turn, Monster& monster, Who victim) {
  const Game& game = turn.game();
  int made = 0;
  for (const yendor::Attack& attack : turn.TypeOf(monster).attacks) {
    if (attack.style == AttackStyle::kPassive) continue;
    if (monster.gone || monster.helpless() || IsOut(game, victim)) break;
    if (!Adjacent(monster.at, PositionOf(game, victim))) break;
    if (victim.is_hero() && IsHeroBeyondReach(game.hero)) break;
    MakeAttack(turn, monster, victim, attack, made++);
  }
  return made > 0;
}

}  // namespace

bool HasClearShot(const Game& game, const Monster& monster) {
  const Point target = game.hero.at;
  if (!Aligned(monster.at, target) || Distance(monster.at, target) > kShortestRay) return false;
  if (IsHeroBeyondReach(game.hero)) return false;
  const Point step = StepToward(monster.at, target);
  for (Point at = monster.at + step; at != target; at = at + step) {
    if (!game.caches.clear.Has(at) || game.caches.occupied.Has(at)) return false;
  }
  return true;
}

void AttackHero(Turn& turn, Monster& monster) {
  if (Assault(turn, monster, turn.hero()) && !IsOut(turn.game(), monster)) {
    reactions::AttackedHero(turn, monster);
  }
}

void AttackMonster(Turn& turn, Monster& monster, Monster& victim) {
  Assault(turn, monster, victim);
}

bool AttackFromAfar(Turn& turn, Monster& monster) {
  for (const yendor::Attack& attack : turn.TypeOf(monster).attacks) {
    if (attack.style == AttackStyle::kGaze && !IsHeroBeyondReach(turn.hero())) {
      Gaze(turn, monster, turn.hero(), attack);
      if (IsOut(turn.game(), monster)) return true;
    } else if (kShotStyles.Has(attack.style) && HasClearShot(turn.game(), monster) &&
               turn.Chance(kShoots, 1, 3)) {
      Shoot(turn, monster, turn.hero(), attack, 0);
      return true;
    }
  }
  return false;
}

}  // namespace yendor::combat
