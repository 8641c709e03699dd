// Quoting, buying and selling.
#include <algorithm>

#include "rules/shops/keeper.h"
#include "rules/shops/shops.h"
#include "rules/shops/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"

namespace yendor::shops {
namespace {

// Null if the hero is in none.
Shop* ShopAround(Game& game) {
  const auto found = std::ranges::find_if(game.level.shops, [&](const Shop& shop) {
    return OnPremises(game.level, shop, game.hero.at);
  });
  return found == game.level.shops.end() ? nullptr : &*found;
}

// The shop whose keeper is owed, and within reach of the hero's purse; null if there is none.
Shop* Creditor(Game& game) {
  Shop* around = ShopAround(game);
  Shop* creditor = nullptr;
  for (Shop& shop : game.level.shops) {
    const Monster& keeper = KeeperOf(game.level, shop);
    if (keeper.helpless()) continue;
    const bool adjacent = Adjacent(keeper.at, game.hero.at);
    const bool serves = &shop == around && (adjacent || Attends(game.level, shop, keeper));
    if (serves && OwedTo(game, shop) > 0) return &shop;
    if (creditor == nullptr && (serves || (adjacent && shop.debt > 0))) creditor = &shop;
  }
  return creditor;
}

void Repay(Turn& turn, Shop& shop, Monster& keeper) {
  const int coins = std::min(shop.debt, turn.hero().gold);
  if (coins == 0) return;
  turn.Emit(kPayment, kRepays, {.target = keeper, .amount = coins});
  MovePurse(turn, kPayment, coins, Place::With(keeper.id));
  shop.debt -= coins;
  if (shop.debt > 0) return;
  keeper.provoked = false;
  keeper.goal = kNowhere;
  SetAttitude(turn, kPayment, keeper, Attitude::kPeaceful);
}

void HandOver(Game& game, Item& item) {
  item.shop = 0;
  if (!CanHoldItems(game, item)) return;
  ForEachItemIn(game, Place::In(item.id), [&](Item& inner) { HandOver(game, inner); });
}

// True if it is unpaid and the hero can afford it.
bool Buy(Turn& turn, Item& item, const Monster& keeper) {
  const int price = PriceTagOf(turn.game(), item);
  if (!HoldsGoods(turn.game(), item) || price > turn.hero().gold) return false;
  turn.Emit(kPayment, kBuys, {.item = &item, .amount = price});
  MovePurse(turn, kPayment, price, Place::With(keeper.id));
  HandOver(turn.game(), item);
  return true;
}

bool WouldStock(const Game& game, const Shop& shop, const Item& item) {
  const ItemClass sold = ClassSoldBy(RoomOf(game.level, shop).shop);
  return (sold == ItemClass::kNone || sold == game.TypeOf(item).item_class) &&
         IsMerchandise(game, item) && OfferFor(game, item) > 0 &&
         CountItemsIn(game, Place::In(item.id)) == 0;
}

// His largest stack of coins; null if he has none.
Item* TillOf(Game& game, const Monster& keeper) {
  Item* till = nullptr;
  ForEachItemIn(game, Place::With(keeper.id), [&](Item& item) {
    if (item.kind == ItemKind::kGold && (till == nullptr || item.count > till->count)) till = &item;
  });
  return till;
}

}  // namespace

// Rule base.shop.price.
void Quote(Turn& turn, const Item& item) {
  Game& game = turn.game();
  if (!IsUnpaid(game, item)) return;
  const Shop* shop = ShopAround(game);
  if (shop == nullptr || !OnPremises(game.level, *shop, SquareOf(game, item))) return;
  turn.Emit(world::kShopPrice, kQuoted, {.item = &item, .amount = PriceTagOf(game, item)});
}

// Rule base.shop.sell.
void Sell(Turn& turn, Item& stack) {
  Game& game = turn.game();
  const Shop* shop = ShopAround(game);
  if (shop == nullptr || game.hero.at == shop->door || game.hero.Is(Status::kSwallowed)) return;
  Monster& keeper = KeeperOf(game.level, *shop);
  if (stack.shop != 0 || !keeper.peaceful() || !Attends(game.level, *shop, keeper)) return;
  if (!WouldStock(game, *shop, stack)) {
    return turn.Emit(kSale, kDeclines, {.actor = keeper, .item = &stack});
  }

  Item* till = TillOf(game, keeper);
  const int offer = OfferFor(game, stack);
  const int count = till == nullptr ? 0 : std::min(stack.count, till->count / offer);
  const bool sells_all = count == stack.count;
  if (count > 0) {
    Item& sold = sells_all ? stack : Split(turn, stack, count);
    sold.shop = shop->room;
    turn.Emit(kSale, kSells, {.actor = keeper, .item = &sold, .amount = offer * count});
    if (!sells_all) MoveItem(turn, kSale, sold, Place::Floor(game.hero.at));
    MoveSome(turn, kSale, *till, offer * count, Place::Pack());
  }
  if (!sells_all) turn.Emit(kSale, kTillIsShort, {.actor = keeper, .item = &stack});
}

Rejection CheckPay(const Game& game, const Action& action) {
  if (action.object == 0) return TotalOwed(game) > 0 ? nullptr : "the hero owes nothing here";
  return IsUnpaid(game, *ItemNamed(game, action.object)) ? nullptr : "that is paid for";
}

// Rule base.shop.pay.
Outcome Pay(Turn& turn, const Action& action) {
  Game& game = turn.game();
  Shop* shop = game.hero.Is(Status::kSwallowed) ? nullptr : Creditor(game);
  if (shop == nullptr) {
    turn.Emit(kPayment, kNoPayee);
    return Outcome::kFree;
  }
  Monster& keeper = KeeperOf(game.level, *shop);
  const int purse = game.hero.gold;
  if (action.object == 0 || keeper.hostile()) Repay(turn, *shop, keeper);

  bool dealt = game.hero.gold != purse;
  bool refused = shop->debt > 0 && action.object == 0;
  ForEachItemIn(game, Place::Pack(), [&](Item& item) {
    if (!HoldsGoods(game, item) || (action.object != 0 && action.object != item.letter)) return;
    const bool bought = shop == ShopAround(game) && Buy(turn, item, keeper);
    dealt = dealt || bought;
    refused = refused || !bought;
  });
  if (refused) turn.Emit(kPayment, kFallsShort, {.amount = TotalOwed(game)});
  if (!dealt && !refused) turn.Emit(kPayment, kNoPayee);
  return dealt ? Outcome::kTookTime : Outcome::kFree;
}

}  // namespace yendor::shops
