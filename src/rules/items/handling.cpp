#include "rules/items/handling.h"
#include "rules/astral/astral.h"
#include "rules/items/corpses.h"
#include "rules/items/table.h"
#include "rules/shops/shops.h"
#include "world/hero.h"
#include "world/items.h"
#include "world/table.h"

namespace yendor::items {

bool ReachesFloor(const Game& game) {
  return !Levitates(game) && !game.hero.Is(Status::kSwallowed);
}

Rejection CheckReach(const Game& game, const Item& item) {
  return InPack(item) || ReachesFloor(game) ? nullptr : kOutOfReach;
}

Item PortionOf(const Item& item, int count) {
  Item portion = item;
  if (count > 0 && count < item.count) portion.count = count;
  return portion;
}

Item Consume(Turn& turn, const Rule& rule, Item& item) {
  const Item used = PortionOf(item, 1);
  DestroyItem(turn, rule, item, 1);
  return used;
}

Outcome Refuse(Turn& turn, const Rule& rule, const Message& message, const Item* item) {
  turn.Emit(rule, message, {.actor = turn.hero(), .item = item});
  return Outcome::kFree;
}

void ReportChange(Turn& turn, const Rule& rule, const Message& message, const Item& item,
                  const char* word) {
  turn.Emit(rule, InPack(item) ? message : kChangesUnseen, {.item = &item, .word = word});
}

Outcome Lift(Turn& turn, const Rule& rule, Item& item, int count) {
  if (item.kind == ItemKind::kBoulder) return Refuse(turn, rule, kTooHeavy, &item);
  if (astral::IsRiderCorpse(turn.game(), item)) {
    astral::DisturbRider(turn, item);
    return Outcome::kTookTime;
  }
  if (StonesOnTouch(turn, item)) return Outcome::kTookTime;

  Item lifted = PortionOf(item, count);
  const Item* held = MoveSome(turn, item.kind == ItemKind::kGold ? rule : world::kLoad, item, count,
                              Place::Pack());
  if (held != nullptr) {
    if (!InPack(*held)) return Outcome::kTookTime;
    lifted.letter = held->letter;
  }
  turn.Emit(
      rule, kLifts,
      {.actor = turn.hero(), .item = &lifted, .from = turn.hero().at, .amount = lifted.count});
  // Coins are in the purse by now, and a stack may have merged, so it is told as it lay.
  turn.Did(Deed::kPickup, {.actor = {.hero = true},
                           .target = {.item = lifted.id},
                           .item = lifted.id,
                           .here = turn.hero().at,
                           .amount = lifted.count});
  shops::Quote(turn, lifted);
  return Outcome::kTookTime;
}

}  // namespace yendor::items
