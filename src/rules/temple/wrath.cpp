// What it costs to attack a priest, to kill him, or to spoil his altar.
#include <array>

#include "rules/combat/harm.h"
#include "rules/combat/rays.h"
#include "rules/shops/shops.h"
#include "rules/temple/ministry.h"
#include "rules/temple/table.h"
#include "rules/temple/temple.h"
#include "world/creatures.h"
#include "world/hero.h"

namespace yendor::temple {
namespace {

using combat::Blow;
using combat::Means;

constexpr Dice kBoltDice{.count = 6, .sides = 6};
constexpr Dice kFlashDice{.count = 6, .sides = 50};

// A change to the record that depends on whose priest he is.
struct Judgement {
  int coaligned = 0;
  int crossaligned = 0;

  int For(const Hero& hero, const Monster& priest) const {
    return IsCoaligned(hero, priest) ? coaligned : crossaligned;
  }
};

constexpr Judgement kForAngering{.coaligned = -5, .crossaligned = 2};
constexpr Judgement kForKilling{.coaligned = -2, .crossaligned = 2};

// The values of K.
constexpr int kOrdinaryWorth = -15;
constexpr int kRousedWorth = 20;
constexpr Judgement kHighWorth{.coaligned = -15, .crossaligned = 5};
constexpr Judgement kNeutralHighWorth{.coaligned = -9, .crossaligned = 0};

// Rule temple.anger.
void Anger(Turn& turn, Monster& priest) {
  turn.Emit(kAnger, kCriesSacrilege, {.actor = priest});
  SetAttitude(turn, kAnger, priest, Attitude::kHostile);
  ChangeRecord(turn, kAnger, kForAngering.For(turn.hero(), priest));
}

void Electrocute(Turn& turn) {
  const Details at_hero{.target = turn.hero()};
  if (Has(turn.game(), Property::kReflection))
    return turn.Emit(kWrathBolt, kBoltReflected, at_hero);
  if (Has(turn.game(), Property::kShockResistance)) {
    return turn.Emit(kWrathBolt, kBoltResisted, at_hero);
  }
  const int damage = turn.Sum(kBoltDamage, kBoltDice);
  turn.Emit(kWrathBolt, kBoltStrikes, at_hero);
  combat::HurtHero(turn, kWrathBolt, damage, {.fate = Fate::kElectrocuted});
}

// Rule temple.wrath.bolt.
void HurlBolt(Turn& turn) {
  const std::array path{turn.hero().at};
  turn.Emit(kWrathBolt, kBoltFalls,
            {.target = turn.hero(), .from = path.front(), .to = path.back(), .path = path});
  if (combat::RayHits(turn, kBoltHits, ArmorClassOf(turn.game()))) {
    Electrocute(turn);
  } else {
    turn.Emit(kWrathBolt, kBoltMisses, {.target = turn.hero()});
  }
  if (turn.over()) return;

  const int turns = turn.Sum(kBoltBlinds, kFlashDice);
  ExtendStatus(turn, kWrathBolt, Status::kBlind, turns);
}

// Rule temple.wrath.inside.
bool DrawsBoltInside(Turn& turn, const Monster& priest, const Blow& blow) {
  if (!IsIntact(turn.level(), priest)) return false;
  if (!turn.nethack(Option::kTempleWrath) || blow.means == Means::kRay) return true;
  return blow.means == Means::kMelee && blow.hit && turn.Chance(kHitDrawsBolt, 1, 2);
}

// Rule temple.wrath.outside.
bool DrawsBoltOutside(Turn& turn, const Monster& priest, const Blow& blow) {
  turn.Mark(kWrathOutside);
  const bool serves_moloch =
      priest.species == Species::kHighPriest && priest.alignment == Alignment::kMoloch;
  if (!serves_moloch || turn.nethack(Option::kMolochWrath)) return false;
  return (blow.damage > 0 || blow.stones) && turn.Chance(kMolochAnswers, 1, 2);
}

// Rule temple.kill.k.
int WorthOf(const Hero& hero, const Monster& priest) {
  if (priest.alignment == Alignment::kMoloch) return priest.ministry.roused ? kRousedWorth : 0;
  if (priest.species != Species::kHighPriest) return kOrdinaryWorth;
  const bool neutral = priest.alignment == Alignment::kNeutral;
  return (neutral ? kNeutralHighWorth : kHighWorth).For(hero, priest);
}

void Weigh(Turn& turn, const Rule& rule, int change) {
  turn.Emit(rule, kDeathWeighed, {.amount = change});
  ChangeRecord(turn, rule, change);
}

}  // namespace

void PriestProvoked(Turn& turn, Monster& priest, const Blow& blow) {
  Anger(turn, priest);
  if (blow.means == Means::kMelee && blow.hit) shops::RouseWatch(turn, kAnger);
}

void PriestStruck(Turn& turn, Monster& priest, const Blow& blow) {
  if (InTempleOf(turn.level(), priest, turn.hero().at)) {
    if (!DrawsBoltInside(turn, priest, blow)) return;
    turn.Emit(kWrathInside, kGodAvenges);
  } else {
    if (!DrawsBoltOutside(turn, priest, blow)) return;
    turn.Emit(kWrathOutside, kMolochAvenges);
  }
  HurlBolt(turn);
}

// Rule temple.kill.
void PriestKilled(Turn& turn, Monster& priest) {
  Hero& hero = turn.hero();
  Weigh(turn, kKill, kForKilling.For(hero, priest));
  if (IsCoaligned(hero, priest)) ChangeProtection(turn, kKill, -hero.protection);

  const int worth = WorthOf(hero, priest);
  Weigh(turn, kKillK, worth);
  if (worth <= 0) combat::Murder(turn, kKill);
}

// Rule temple.altar.spoiled.
void AltarSpoiled(Turn& turn, Point at) {
  for (Monster& priest : turn.level().monsters) {
    if (priest.ministry.altar != at || TempleOf(turn.level(), priest) == nullptr) continue;
    priest.ministry.renounced = true;
    priest.asleep = false;
    turn.Emit(kAltarSpoiled, kRenounces, {.actor = priest});
    if (priest.peaceful()) Anger(turn, priest);
  }
}

}  // namespace yendor::temple
