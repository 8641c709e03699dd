// Offering corpses. Amulets belong to the Astral Plane.
#include "rules/astral/astral.h"
#include "rules/gods/table.h"
#include "rules/gods/worship.h"
#include "rules/gods/wrath.h"
#include "rules/items/corpses.h"
#include "rules/items/gear.h"
#include "rules/items/handling.h"
#include "rules/temple/temple.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::gods {
namespace {

constexpr int kOldestOffering = 50;  // In turns.

bool LooksLikeTheAmulet(const Item& item) {
  return item.kind == ItemKind::kAmuletOfYendor || item.kind == ItemKind::kFakeAmulet;
}

bool IsFreshOffering(const Game& game, const Item& corpse) {
  return corpse.species == Species::kLizard || game.turn - corpse.died_on <= kOldestOffering;
}

// Rule base.prayer.fail. The hero is told nothing, or it would give an Astral altar away.
void MakeAmends(Turn& turn) {
  if (turn.hero().anger > 0) {
    ChangeAnger(turn, kPrayerFail, -1);
  } else {
    ChangeLuck(turn, kPrayerFail, 1);
  }
}

void Burn(Turn& turn, const Rule& rule, Item& offering, int count) {
  const Item portion = items::PortionOf(offering, count);
  turn.Emit(rule, kOfferingBurns, {.actor = turn.hero(), .item = &portion});
  turn.Did(Deed::kOffer, {.actor = {.hero = true},
                          .target = {.item = portion.id},
                          .item = portion.id,
                          .here = turn.hero().at,
                          .amount = portion.count});
  const Turn::InManner manner(turn, Manner::kFire);
  DestroyItem(turn, rule, offering, portion.count);
}

// It goes by what the hero sees there, and no Astral altar has a named god.
bool IsOnNamedAltar(const Game& game) {
  const Altar* altar = game.level.AltarAt(game.hero.at);
  return altar != nullptr && altar->god != TextId::kNone && !game.hero.Is(Status::kSwallowed);
}

// Rule god.data.
Outcome OfferToNamedGod(Turn& turn, const Action& action) {
  Game& game = turn.game();
  if (action.object == kPurse) {
    const int coins = action.count == 0 ? game.hero.gold : std::min(action.count, game.hero.gold);

    Burn(turn, kNamedGod, *MovePurse(turn, kNamedGod, coins, Place::Under(game.hero.at)), coins);
    return Outcome::kTookTime;
  }
  Item& item = *ItemNamed(game, action.object);
  if (turn.TypeOf(item).Is(ItemTrait::kRelic) || turn.TypeOf(item).Is(ItemTrait::kQuestArtifact)) {
    return items::Refuse(turn, kNamedGod, kNotWanted, &item);
  }
  if (items::Sticks(turn, item)) return Outcome::kFree;
  const items::Bearing before = items::BearingOf(game);
  Burn(turn, kNamedGod, item, action.count);
  items::SettleGear(turn, kNamedGod, before);
  return Outcome::kTookTime;
}

// Rule base.altar.convert.
void ContestAltar(Turn& turn, Altar& altar) {
  const Hero& hero = turn.hero();
  if (altar.alignment == Alignment::kMoloch) {
    turn.Emit(kConvert, kAltarHolds, {.actor = hero, .to = altar.at});
    return;
  }
  if (!turn.Chance(kConverts, hero.level + 2, hero.level + 8)) {
    turn.Emit(kConvert, kAltarHolds, {.actor = hero, .to = altar.at});
    ChangeLuck(turn, kConvert, -1);
    return;
  }
  altar.alignment = hero.alignment;
  altar.god = TextId::kNone;
  turn.Emit(kConvert, kAltarConverted,
            {.actor = hero,
             .to = altar.at,
             .word = GodName(turn.game(), hero.alignment),
             .alignment = hero.alignment});
  ChangeLuck(turn, kConvert, 1);
  temple::AltarSpoiled(turn, altar.at);
}

Outcome OfferCorpse(Turn& turn, Item& corpse) {
  const Hero& hero = turn.hero();
  const Details details{.actor = hero, .item = &corpse};
  Altar* altar = turn.level().AltarAt(hero.at);
  if (altar == nullptr || hero.Is(Status::kSwallowed)) {
    turn.Emit(kPrayerFail, kNoAltar, details);
    return Outcome::kFree;
  }
  if (items::StonesOnTouch(turn, corpse)) return Outcome::kTookTime;
  if (astral::IsRiderCorpse(turn.game(), corpse)) {
    astral::DisturbRider(turn, corpse);
  } else if (!IsFreshOffering(turn.game(), corpse)) {
    turn.Emit(kPrayerFail, kOfferingStale, details);
  } else {
    Burn(turn, kPrayerFail, corpse, 1);
    if (astral::ProtectsAltars(turn)) return Outcome::kTookTime;
    altar->alignment == hero.alignment ? MakeAmends(turn) : ContestAltar(turn, *altar);
  }
  return Outcome::kTookTime;
}

}  // namespace

Rejection CheckOffer(const Game& game, const Action& action) {
  const Item* item = ItemNamed(game, action.object);
  if (item != nullptr && (item->kind == ItemKind::kCorpse || LooksLikeTheAmulet(*item)))
    return action.count > 1 ? "that is offered singly" : nullptr;
  return IsOnNamedAltar(game) ? nullptr : "only a corpse or the Amulet of Yendor can be offered";
}

Outcome Offer(Turn& turn, const Action& action) {
  Item* item = ItemNamed(turn.game(), action.object);
  if (item != nullptr && LooksLikeTheAmulet(*item)) return astral::OfferAmulet(turn, *item);
  return item != nullptr && item->kind == ItemKind::kCorpse ? OfferCorpse(turn, *item)
                                                            : OfferToNamedGod(turn, action);
}

}  // namespace yendor::gods
