// Dropping and picking up.
#include <algorithm>

#include "rules/items/gear.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/movement/enter.h"
#include "rules/shops/shops.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor::items {
namespace {

Place DropPlace(const Hero& hero) {
  return hero.Is(Status::kSwallowed) ? Place::With(hero.held_by) : Place::Floor(hero.at);
}

Outcome DropCoins(Turn& turn, int count) {
  Hero& hero = turn.hero();
  const int coins = count == 0 ? hero.gold : std::min(count, hero.gold);
  turn.Emit(kPack, kDropsCoins, {.actor = hero, .to = hero.at, .amount = coins});
  MovePurse(turn, kPack, coins, DropPlace(hero));
  movement::SettleItems(turn, hero.at);
  return Outcome::kTookTime;
}

void ShowOnAltar(Turn& turn, Item& item) {
  const Point at = turn.hero().at;
  if (turn.level().terrain[at] != Terrain::kAltar || IsBlind(turn.game())) return;
  item.buc_known = true;
  turn.Emit(world::kBuc, kAltarTells, {.item = &item, .to = at, .word = NameOf(item.buc)});
}

}  // namespace

Outcome Drop(Turn& turn, const Action& action) {
  if (action.object == kPurse) return DropCoins(turn, action.count);
  Hero& hero = turn.hero();
  Item& stack = *ItemNamed(turn.game(), action.object);
  if (Sticks(turn, stack)) return Outcome::kFree;

  const Bearing before = BearingOf(turn.game());
  const Item portion = PortionOf(stack, action.count);
  turn.Emit(kPack, kDrops,
            {.actor = hero, .item = &portion, .to = hero.at, .amount = portion.count});
  Item& dropped = portion.count < stack.count ? Split(turn, stack, portion.count) : stack;
  ShowOnAltar(turn, dropped);
  shops::Sell(turn, dropped);
  MoveItem(turn, kPack, dropped, DropPlace(hero));
  movement::SettleItems(turn, hero.at);
  SettleGear(turn, kGear, before);
  return Outcome::kTookTime;
}

Rejection CheckPickup(const Game& game, const Action& action) {
  if (!ReachesFloor(game)) return kOutOfReach;
  if (TopItemAt(game, game.hero.at) == nullptr) return "there is nothing here to pick up";
  if (action.object == 0 && action.count != 0) return "a count needs an item";
  return nullptr;
}

Outcome Pickup(Turn& turn, const Action& action) {
  turn.Mark(kWeight);
  if (action.object != 0) {
    return Lift(turn, kPack, *ItemNamed(turn.game(), action.object), action.count);
  }
  Outcome outcome = Outcome::kFree;
  ForEachItemIn(turn.game(), Place::Floor(turn.hero().at), [&](Item& item) {
    if (!turn.over() && Lift(turn, kPack, item, 0) == Outcome::kTookTime) {
      outcome = Outcome::kTookTime;
    }
  });
  return outcome;
}

}  // namespace yendor::items
