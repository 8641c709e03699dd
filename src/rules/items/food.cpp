// Eating.
#include <algorithm>
#include <array>

#include "rules/astral/astral.h"
#include "rules/body/table.h"
#include "rules/combat/afflictions.h"
#include "rules/combat/experience.h"
#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/items/corpses.h"
#include "rules/items/effects.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/table.h"

namespace yendor::items {
namespace {

constexpr int kFullestStomach = 2000;
constexpr int kLeastMeat = 20;
constexpr int kMeatPerLevel = 40;
constexpr int kOldestSafeAge = 50;
constexpr int kLevelOfSureResistance = 15;

constexpr EnumSet<Property> kResistances{
    Property::kFireResistance,  Property::kColdResistance,   Property::kShockResistance,
    Property::kSleepResistance, Property::kPoisonResistance, Property::kDisintegrationResistance,
    Property::kStoneResistance, Property::kMagicResistance};

// False if the hero choked to death.
bool Nourish(Turn& turn, const Rule& rule, int nutrition) {
  Hero& hero = turn.hero();
  const bool chokes = hero.nutrition + nutrition > kFullestStomach;
  const int change = std::min(nutrition, kFullestStomach - hero.nutrition);
  hero.nutrition += change;
  if (change != 0) {
    turn.Emit(rule, world::kStatChanges, {.target = hero, .amount = change, .word = "nutrition"});
  }
  if (!chokes) return true;
  turn.Emit(body::kHunger, kChokes, {.actor = hero});
  if (!Has(turn.game(), Property::kMagicalBreathing)) {
    combat::KillHero(turn, body::kHunger, {.fate = Fate::kChoked});
  }
  return !turn.over();
}

void Grant(Turn& turn, Property property) {
  if (turn.hero().properties.Has(property)) return;
  turn.hero().properties.Add(property);
  turn.Emit(kCorpse, kGains, {.actor = turn.hero(), .word = NameOf(property)});
}

// A resistance is a matter of chance; whatever else the flesh grants is sure.
void GrantProperties(Turn& turn, const SpeciesType& type) {
  std::array<Property, kCountOf<Property>> resistances{};
  int count = 0;
  for (const Property property : AllOf<Property>()) {
    if (!type.corpse_grants.Has(property)) continue;
    if (kResistances.Has(property)) {
      resistances[count++] = property;
    } else {
      Grant(turn, property);
    }
  }
  if (count == 0 || !turn.Chance(kGrantsResistance, type.level, kLevelOfSureResistance)) return;
  Grant(turn, resistances[turn.Range(kWhichResistance, 0, count - 1)]);
}

// For a corpse or a tin.
void DigestMeat(Turn& turn, const Item& meat) {
  const SpeciesType& type = turn.content()[meat.species];
  if (!Nourish(turn, kCorpse, kLeastMeat + kMeatPerLevel * type.level)) return;
  if (meat.kind == ItemKind::kCorpse && !Keeps(meat) && AgeOf(turn.game(), meat) > kOldestSafeAge) {
    turn.Emit(kCorpse, kTainted, {.actor = turn.hero(), .item = &meat});
    combat::Sicken(turn);
    if (turn.over()) return;
  }
  if (meat.species == Species::kLizard && turn.hero().Is(Status::kStoning)) {
    SetStatus(turn, combat::kStone, Status::kStoning, 0);
  }
  if (meat.species == Species::kWraith) combat::GainLevel(turn, kCorpse);
  GrantProperties(turn, type);
}

}  // namespace

Rejection CheckEat(const Game& game, const Action& action) {
  const Item& item = *ItemNamed(game, action.object);
  if (game.TypeOf(item).item_class != ItemClass::kFood) return "that is not something to eat";
  return CheckReach(game, item);
}

Outcome Eat(Turn& turn, const Action& action) {
  const ItemId meal = ItemNamed(turn.game(), action.object)->id;
  turn.Did(
      Deed::kEat,
      {.actor = {.hero = true}, .target = {.item = meal}, .item = meal, .here = turn.hero().at});
  Item& item = *ItemNamed(turn.game(), action.object);
  if (astral::IsRiderCorpse(turn.game(), item)) {
    astral::EatRider(turn, item);
    return Outcome::kTookTime;
  }
  if (StonesOnTaste(turn, item)) return Outcome::kTookTime;

  const Item food = Consume(turn, kFood, item);
  turn.Emit(kFood, kEats, {.actor = turn.hero(), .item = &food});
  const ItemType& type = turn.TypeOf(food);
  if (food.species != Species::kNone) {
    DigestMeat(turn, food);
  } else if (Nourish(turn, kFood, type.nutrition)) {
    TakeEffect(turn, {.rule = kFood, .item = food});
  }
  return Outcome::kTookTime;
}

}  // namespace yendor::items
