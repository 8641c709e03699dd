#include "rules/combat/afflictions.h"

#include <algorithm>
#include <limits>

#include "rules/combat/defenses.h"
#include "rules/combat/experience.h"
#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/movement/teleport.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/trade.h"

namespace yendor::combat {
namespace {

constexpr int kStoningTurns = 5;
constexpr int kShortestSickness = 20;
constexpr int kPoisonOutcomes = 30;
constexpr int kFatalOutcome = 1;
constexpr int kLastWeakeningOutcome = 6;

// A resistance cancels these whole. The rest ride on a plain wound, which it does not stop.
constexpr EnumSet<Harm> kPureHarms{Harm::kFire,  Harm::kCold,  Harm::kShock,
                                   Harm::kMagic, Harm::kSleep, Harm::kAcid};

Fate FateFrom(Harm harm) {
  if (harm == Harm::kFire) return Fate::kBurned;
  return harm == Harm::kShock ? Fate::kElectrocuted : Fate::kKilled;
}

void Envenom(Turn& turn, Who victim, Who by) {
  if (!turn.Chance(kPoisonTakes, 1, 8) || Withstands(turn, victim, Harm::kPoison)) return;
  turn.Emit(kPoison, kPoisoned, {.target = victim});
  const int outcome = turn.Range(kPoisonOutcome, 1, kPoisonOutcomes);
  if (outcome == kFatalOutcome) {
    Kill(turn, kPoison, victim, by, Fate::kPoisoned);
  } else if (outcome <= kLastWeakeningOutcome && victim.is_hero()) {
    ChangeAttribute(turn, kPoison, Attribute::kStrength, -turn.Range(kPoisonWeakens, 3, 5));
  } else {
    const int damage = SoftenHazard(turn.game(), victim, turn.Range(kPoisonDamage, 6, 15));
    Hurt(turn, kPoison, victim, damage, by, Fate::kPoisoned);
  }
}

void DrainLevel(Turn& turn, Who victim) {
  if (!turn.Chance(kDrainTakes, 1, 3) || Withstands(turn, victim, Harm::kDrain)) return;
  turn.Emit(kEffects, kDrained, {.target = victim});
  if (victim.is_hero()) {
    LoseLevel(turn, kEffects);
    return;
  }
  Monster& monster = *victim.monster();
  if (monster.level == 0) return;
  monster.max_hp = std::max(1, monster.max_hp - monster.max_hp / monster.level);
  monster.hp = std::min(monster.hp, monster.max_hp);
  --monster.level;
}

void StartStoning(Turn& turn, Who victim, Who by) {
  if (!turn.Chance(kTouchStones, 1, 30) || Withstands(turn, victim, Harm::kStone)) return;
  if (!victim.is_hero()) {
    Kill(turn, kStone, victim, by, Fate::kStoned);
  } else if (!turn.hero().Is(Status::kStoning)) {
    turn.Emit(kStone, kStiffens, {.target = victim});
    SetStatus(turn, kStone, Status::kStoning, kStoningTurns);
  }
}

void TouchWithDeath(Turn& turn, Who victim, Who by) {
  if (!turn.Chance(kDeathTakes, 3, 20) || Withstands(turn, victim, Harm::kDeath)) return;
  turn.Emit(kEffects, kDeathTouches, {.target = victim});
  Kill(turn, kEffects, victim, by);
}

void Famish(Turn& turn) {
  const int cost = turn.Range(kFamineCost, 40, 79);
  turn.hero().nutrition = std::max(turn.hero().nutrition - cost, -kLargestStat);
  turn.Emit(kEffects, kStarves, {.amount = -cost, .word = "nutrition"});
}

void EatMind(Turn& turn, Who victim) {
  if (victim.is_hero()) {
    turn.Emit(kEffects, kMindEaten, {.target = victim});
    ChangeAttribute(turn, kEffects, Attribute::kIntelligence, -1);
  } else if (!turn.TypeOf(*victim.monster()).Is(Trait::kMindless)) {
    Disable(turn, kEffects, victim, Harm::kStun, 1);
  }
}

void StealAmulet(Turn& turn, Who victim, Monster& thief) {
  const Place place = victim.is_hero() ? Place::Pack() : Place::With(victim.monster()->id);
  for (Item& item : victim.is_hero() ? turn.hero().pack : turn.level().items) {
    if (item.kind != ItemKind::kAmuletOfYendor || item.place != place) continue;
    turn.Emit(kEffects, kSteals, {.actor = thief, .target = victim, .item = &item});
    MoveItem(turn, kEffects, item, Place::With(thief.id));
    return;
  }
}

// Rule base.theft.
void Pilfer(Turn& turn, Monster& thief) {
  constexpr int kTurnsOfFlight = 20;
  std::vector<Item*> loose;
  ForEachItemIn(turn.game(), Place::Pack(), [&](Item& item) {
    // A fake goes with the real Amulet, so that a theft does not tell them apart.
    const bool is_spared =
        IsIndestructible(turn.game(), item) || item.kind == ItemKind::kFakeAmulet;
    if (!item.worn && !is_spared && !HoldsGoods(turn.game(), item)) loose.push_back(&item);
  });
  if (loose.empty()) return;
  Item& prize = *loose[turn.Range(kWhatIsStolen, 0, static_cast<int>(loose.size()) - 1)];
  turn.Emit(kTheft, kSteals, {.actor = thief, .target = turn.hero(), .item = &prize});
  Interrupt(turn, kTheft);
  MoveItem(turn, kTheft, prize, Place::With(thief.id));
  if (!movement::TeleportMonster(turn, thief)) thief.fleeing = kTurnsOfFlight;
}

void AddAftermath(Turn& turn, Who victim, const Wound& wound) {
  switch (wound.harm) {
    case Harm::kPoison:
      Envenom(turn, victim, wound.by);
      break;
    case Harm::kDrain:
      DrainLevel(turn, victim);
      break;
    case Harm::kStone:
      StartStoning(turn, victim, wound.by);
      break;
    case Harm::kDeath:
      TouchWithDeath(turn, victim, wound.by);
      break;
    case Harm::kSickness:
      if (victim.is_hero()) Sicken(turn);
      break;
    case Harm::kFamine:
      if (victim.is_hero()) Famish(turn);
      break;
    case Harm::kIntelligence:
      EatMind(turn, victim);
      break;
    case Harm::kTheft:
      if (victim.is_hero() && wound.by.monster() != nullptr) Pilfer(turn, *wound.by.monster());
      break;
    case Harm::kStealAmulet:
      if (wound.by.monster() != nullptr) StealAmulet(turn, victim, *wound.by.monster());
      break;
    default:
      break;
  }
}

Status StatusFrom(Harm harm) {
  if (harm == Harm::kSleep) return Status::kAsleep;
  return harm == Harm::kStun ? Status::kStunned : Status::kParalysed;
}

}  // namespace

void Inflict(Turn& turn, const Rule& rule, Who victim, const Wound& wound) {
  if (victim.is_hero() && turn.hero().invulnerable) return;
  if (kPureHarms.Has(wound.harm) && Withstands(turn, victim, wound.harm)) return;
  if (Disables(wound.harm)) {
    Disable(turn, rule, victim, wound.harm, wound.amount);
    return;
  }

  // One blow costs at most one life.
  const bool fatal = victim.is_hero() && wound.amount >= turn.hero().hp;
  Hurt(turn, rule, victim, wound.amount, wound.by, FateFrom(wound.harm));
  if (!IsOut(turn.game(), victim) && !fatal) AddAftermath(turn, victim, wound);
}

void Disable(Turn& turn, const Rule& rule, Who victim, Harm harm, int turns) {
  if (victim.is_hero()) {
    if (turn.hero().Is(StatusFrom(harm))) return;
    Interrupt(turn, rule);
    SetStatus(turn, rule, StatusFrom(harm), turns);
  } else if (Monster& monster = *victim.monster(); monster.frozen == 0) {
    monster.frozen =
        static_cast<int16_t>(std::min<int>(turns, std::numeric_limits<int16_t>::max()));
    turn.Emit(rule, kGoesStill, {.target = monster, .word = NameOf(harm)});
  }
}

void Sicken(Turn& turn) {
  const Hero& hero = turn.hero();
  const int longest = kShortestSickness - 1 + hero.attributes[Attribute::kConstitution];
  const int turns = hero.Is(Status::kSick) ? std::max(1, hero.statuses[Status::kSick] / 3)
                                           : turn.Range(kSickTurns, kShortestSickness, longest);
  turn.Emit(kSick, kSickens, {.target = hero});
  SetStatus(turn, kSick, Status::kSick, turns);
}

bool IsPetrifyingCorpse(const Game& game, const Item& item) {
  return item.kind == ItemKind::kCorpse && game.content()[item.species].Is(Trait::kPetrifies);
}

void TouchPetrifier(Turn& turn, Who victim, Who petrifier) {
  if (Possesses(turn.game(), victim, Property::kStoneResistance)) return;
  turn.Emit(kStone, kTouchesStone, {.target = victim});
  Kill(turn, kStone, victim, petrifier, Fate::kStoned);
}

}  // namespace yendor::combat
