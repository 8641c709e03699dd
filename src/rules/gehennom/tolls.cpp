// What a demon lord asks for passage, and what he makes of the answer.
#include <algorithm>

#include "rules/gehennom/gehennom.h"
#include "rules/gehennom/table.h"
#include "rules/monsters/act.h"
#include "rules/reactions.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::gehennom {
namespace {

constexpr int kLeastPercent = 20;
constexpr int kPercentDie = 80;
constexpr int kLeniencyDie = 40;

int RollDemand(Turn& turn, const Monster& lord) {
  const Hero& hero = turn.hero();
  const int64_t percent = kLeastPercent + turn.Range(kDemandShare, 1, kPercentDie);
  int64_t demand = hero.gold * percent / 100;
  if (lord.alignment == hero.alignment) {
    demand = turn.nethack(Option::kBribeCoaligned) ? demand * 2 : demand / 2;
  }
  return static_cast<int>(std::clamp<int64_t>(demand, 1, kLargestStat));
}

void TurnOnHero(Turn& turn, Monster& lord, const Message& words, const Item* affront = nullptr) {
  turn.Emit(kPrice, words, {.actor = lord, .item = affront});
  SetAttitude(turn, kBribe, lord, Attitude::kHostile);
}

void Depart(Turn& turn, Monster& lord, const Message& words) {
  turn.Emit(kPrice, words, {.actor = lord});
  Vanish(turn, kBribe, lord);
  reactions::MonsterRemoved(turn, lord, false);
}

}  // namespace

// Rule demon.bribe.
void Waylay(Turn& turn, Monster& lord) {
  const Hero& hero = turn.hero();
  if (!Adjacent(lord.at, hero.at)) monsters::JumpToHero(turn, lord);
  const bool can_answer = !hero.helpless() && !hero.Is(Status::kSwallowed);
  if (lord.gone || lord.helpless() || !can_answer || !Adjacent(lord.at, hero.at)) return;
  DemandToll(turn, lord);
}

// Rule demon.bribe.price.
void DemandToll(Turn& turn, Monster& lord) {
  Interrupt(turn, kBribe);
  const Item* weapon = FindWorn(turn.game(), Slot::kWeapon);
  if (weapon != nullptr && turn.TypeOf(*weapon).Is(ItemTrait::kAffrontsDemons)) {
    return TurnOnHero(turn, lord, kHatesBlade, weapon);
  }
  if (turn.hero().gold == 0) return TurnOnHero(turn, lord, kScornsPauper);

  const int demand = RollDemand(turn, lord);
  turn.Emit(kBribe, kDemands, {.actor = lord, .amount = demand});
  turn.Ask({.topic = Topic::kBribe, .monster = lord.id, .amount = demand});
}

// Rule demon.bribe.price.
void AnswerToll(Turn& turn, const Question& question, int offer) {
  Monster* lord = turn.level().FindMonster(question.monster);
  if (lord == nullptr) return;
  const int paid = std::clamp(offer, 0, turn.hero().gold);
  if (paid > 0) {
    turn.Emit(kPrice, kTakesToll, {.actor = turn.hero(), .target = *lord, .amount = paid});
    MovePurse(turn, kPrice, paid, Place::With(lord->id));
  }
  if (paid >= question.amount) return Depart(turn, *lord, kContent);
  if (turn.Range(kLeniency, 1, kLeniencyDie) > question.amount - paid) {
    return Depart(turn, *lord, kRelents);
  }
  TurnOnHero(turn, *lord, kInsulted);
}

}  // namespace yendor::gehennom
