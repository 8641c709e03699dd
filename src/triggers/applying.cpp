// Rule do.apply.
#include <algorithm>

#include "rules/combat/afflictions.h"
#include "rules/combat/blow.h"
#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/combat/melee.h"
#include "rules/factions/factions.h"
#include "rules/monsters/quirks.h"
#include "rules/movement/enter.h"
#include "triggers/firing.h"
#include "triggers/reach.h"
#include "triggers/table.h"
#include "world/hero.h"
#include "world/realm.h"

namespace yendor::triggers {
namespace {

constexpr int kLargestAmount = 1'000'000;
// A step lasts until the hero can act, so triggers may keep the hero helpless only so long.
constexpr int kLongestDisabling = 1000;

struct Application {
  Turn& turn;
  const Rule& rule;
  Who victim;
  Who by;
  int amount = 0;

  void operator()(Working working) const {
    switch (working) {
      case Working::kDamage:
        return (*this)(Harm::kPhysical);
      case Working::kHealing:
        return Mend();
      case Working::kKill:
        return Slay();
      case Working::kAttack:
        return Assail();
      case Working::kMutation:
        return Mutate();
      case Working::kAlarm:
        if (InRealm(turn.game()) && amount > 0)
          factions::RaiseAlarm(turn, combat::PositionOf(turn.game(), victim),
                               std::min(amount, kHighestAlert));
        return;
      case Working::kWander:
        if (InRealm(turn.game())) factions::RollWanderers(turn);
        return;
      case Working::kBerserk:
        if (!victim.is_hero()) monsters::Enrage(turn, rule, *victim.monster(), amount);
        return;
    }
  }

  void operator()(Harm harm) const {
    if (combat::Disables(harm)) return Disable(harm);
    const int damage = harm == Harm::kMagic ? combat::SoftenMagic(turn.game(), victim, amount)
                                            : combat::SoftenHazard(turn.game(), victim, amount);
    if (!by.is_hero() || victim.is_hero())
      return combat::Inflict(turn, rule, victim, {.harm = harm, .amount = damage, .by = by});
    const bool resisted = combat::Withstands(turn, victim, harm);
    combat::Strike(turn, rule, *victim.monster(),
                   {.means = combat::Means::kMagic, .hit = true, .damage = resisted ? 0 : damage});
  }

  // Of these, a monster can only be trapped.
  void operator()(Status status) const {
    if (victim.is_hero()) {
      const bool disables = status == Status::kParalysed;
      if (disables && amount > 0 && HasDisabledTooLong()) return;
      SetStatus(turn, rule, status, disables ? std::min(amount, kLongestDisabling) : amount);
      if (status == Status::kLevitating && amount == 0) movement::SettleHero(turn);
    } else if (status == Status::kTrapped) {
      victim.monster()->trapped = static_cast<int16_t>(std::min(amount, kLongestDisabling));
    }
  }

  bool HasDisabledTooLong() const {
    return turn.now() - turn.log().hearing.began_on > kLongestDisabling;
  }

  void Disable(Harm harm) const {
    if (amount == 0 || HasDisabledTooLong()) return;
    combat::Inflict(turn, rule, victim,
                    {.harm = harm, .amount = std::min(amount, kLongestDisabling), .by = by});
  }

  void Mend() const {
    if (victim.is_hero()) return Heal(turn, rule, amount);
    Monster& monster = *victim.monster();
    const int healed = std::min(amount, monster.max_hp - monster.hp);
    monster.hp += healed;
    if (healed > 0)
      turn.Did(Deed::kHeal, {.actor = by.referent(),
                             .target = victim.referent(),
                             .here = monster.at,
                             .amount = healed});
  }

  void Slay() const {
    if (!by.is_hero() || victim.is_hero()) return combat::Kill(turn, rule, victim, by);
    combat::Strike(turn, rule, *victim.monster(),
                   {.means = combat::Means::kMagic, .hit = true, .damage = victim.monster()->hp});
  }

  void Assail() const {
    if (by.monster() == nullptr || by.monster() == victim.monster()) return;
    victim.is_hero() ? combat::AttackHero(turn, *by.monster())
                     : combat::AttackMonster(turn, *by.monster(), *victim.monster());
  }

  void Mutate() const {
    turn.Emit(rule, kMutates, {.target = victim});
    const int change = turn.Chance(kMutatesUp, 1, 2) ? amount : -amount;
    if (Monster* monster = victim.monster()) {
      monster->max_hp = std::clamp(monster->max_hp + change, 1, kLargestStat);
      monster->hp = std::min(monster->hp, monster->max_hp);
    } else {
      ChangeAttribute(turn, rule,
                      static_cast<Attribute>(turn.Range(kMutated, 0, kCountOf<Attribute> - 1)),
                      change);
    }
    turn.Did(Deed::kMutate, {.actor = victim.referent(),
                             .here = combat::PositionOf(turn.game(), victim),
                             .amount = change});
  }
};

}  // namespace

void Perform(Firing& firing, const Apply& apply) {
  constexpr size_t kEffortOfABlow = 50;
  Turn& turn = firing.turn();
  // Nothing is reported while a level is made, and a death must be.
  if (turn.generating()) return;
  for (const Referent& thing : firing.Select(apply.to)) {
    firing.Spend(kEffortOfABlow);
    const Matches agents = apply.by ? firing.Select(*apply.by) : Matches{};
    const int amount = apply.amount ? firing.Amount(*apply.amount, 0, kLargestAmount) : 0;
    const Who victim = CreatureOf(turn, thing);
    if (turn.over() || !victim.present() || IsAsking(turn.game())) continue;
    std::visit(Application{turn, firing.rule(), victim,
                           agents.empty() ? Who() : CreatureOf(turn, agents.front()), amount},
               apply.what);
  }
}

}  // namespace yendor::triggers
