// Drinking, and the effects that work on the hero's body.
#include "rules/combat/experience.h"
#include "rules/combat/table.h"
#include "rules/items/effects.h"
#include "rules/items/furniture.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/hero.h"
#include "world/item_lookup.h"

namespace yendor::items {
namespace {

bool Cure(Turn& turn, const Rule& rule, Status status) {
  if (!turn.hero().Is(status)) return false;
  SetStatus(turn, rule, status, 0);
  return true;
}

bool Afflict(Turn& turn, const Use& use, Status status, const Roll& roll) {
  ExtendStatus(turn, use.rule, status, turn.Sum(roll, turn.TypeOf(use.item).dice));
  return true;
}

bool Mend(Turn& turn, const Use& use) {
  const ItemType& type = turn.TypeOf(use.item);
  turn.Emit(use.rule, kMends, {.actor = turn.hero()});
  Heal(turn, use.rule, turn.Sum(kPotionHeals, type.dice));
  if (type.effect == Effect::kExtraHealing && !use.item.cursed()) {
    Cure(turn, combat::kSick, Status::kSick);
    Cure(turn, use.rule, Status::kBlind);
  }
  return true;
}

bool RaiseLevel(Turn& turn, const Use& use) {
  if (turn.hero().level == kHighestLevel) return false;
  combat::GainLevel(turn, use.rule);
  return true;
}

bool Raise(Turn& turn, const Use& use, Attribute attribute) {
  const int before = turn.hero().attributes[attribute];
  ChangeAttribute(turn, use.rule, attribute, 1);
  return turn.hero().attributes[attribute] != before;
}

bool GainAbility(Turn& turn, const Use& use) {
  if (use.item.cursed()) return false;
  if (!use.item.blessed()) {
    const int which = turn.Range(kWhichAbility, 0, static_cast<int>(kCountOf<Attribute>) - 1);
    return Raise(turn, use, static_cast<Attribute>(which));
  }
  bool any = false;
  for (const Attribute attribute : AllOf<Attribute>()) any = Raise(turn, use, attribute) || any;
  return any;
}

}  // namespace

bool AffectBody(Turn& turn, const Use& use) {
  switch (turn.TypeOf(use.item).effect) {
    case Effect::kHealing:
    case Effect::kExtraHealing:
      return Mend(turn, use);
    case Effect::kGainLevel:
      return RaiseLevel(turn, use);
    case Effect::kGainAbility:
      return GainAbility(turn, use);
    case Effect::kGainStrength:
      return Raise(turn, use, Attribute::kStrength);
    case Effect::kLevitation:
      return Afflict(turn, use, Status::kLevitating, kLevitationLasts);
    case Effect::kBooze:
      return Afflict(turn, use, Status::kConfused, kBoozeLasts);
    case Effect::kBlindness:
      return Afflict(turn, use, Status::kBlind, kBlindnessLasts);
    case Effect::kSleep:
      return !Has(turn.game(), Property::kSleepResistance) &&
             Afflict(turn, use, Status::kAsleep, kSleepLasts);
    case Effect::kWater:
      return use.item.blessed() && Cure(turn, combat::kSick, Status::kSick);
    default:
      return false;
  }
}

Rejection CheckQuaff(const Game& game, const Action& action) {
  if (action.object != 0) {
    const bool potion =
        game.TypeOf(*ItemNamed(game, action.object)).item_class == ItemClass::kPotion;
    return potion ? nullptr : "that is not something to drink";
  }
  if (!ReachesFloor(game)) return kOutOfReach;
  return game.level.terrain[game.hero.at] == Terrain::kFountain ? nullptr
                                                                : "there is no fountain here";
}

Outcome Quaff(Turn& turn, const Action& action) {
  if (action.object == 0) {
    DrinkFromFountain(turn);
    return Outcome::kTookTime;
  }
  const Item potion = Consume(turn, kPotions, *ItemNamed(turn.game(), action.object));
  turn.Emit(kPotions, kDrinks, {.actor = turn.hero(), .item = &potion});
  TakeEffect(turn, {.rule = kPotions, .item = potion});
  return Outcome::kTookTime;
}

}  // namespace yendor::items
