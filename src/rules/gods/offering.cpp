// Offering corpses. Amulets belong to the Astral Plane.
#include "rules/astral/astral.h"
#include "rules/gods/table.h"
#include "rules/gods/worship.h"
#include "rules/gods/wrath.h"
#include "rules/items/corpses.h"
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
    turn.Emit(kPrayerFail, kOfferingBurns, details);
    DestroyItem(turn, kPrayerFail, corpse, 1);
    if (astral::ProtectsAltars(turn)) return Outcome::kTookTime;
    altar->alignment == hero.alignment ? MakeAmends(turn) : ContestAltar(turn, *altar);
  }
  return Outcome::kTookTime;
}

}  // namespace

Rejection CheckOffer(const Game& game, const Action& action) {
  const Item& item = *ItemNamed(game, action.object);
  if (item.kind == ItemKind::kCorpse || LooksLikeTheAmulet(item)) return nullptr;
  return "only a corpse or the Amulet of Yendor can be offered";
}

Outcome Offer(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  return LooksLikeTheAmulet(item) ? astral::OfferAmulet(turn, item) : OfferCorpse(turn, item);
}

}  // namespace yendor::gods
