// Which goods are whose, what they cost, and what the hero owes. rules/shops has the keepers'
// dealings; this is the part that destroying an item or a keeper must keep in step.
#pragma once

#include <algorithm>
#include <utility>

#include "world/turn.h"

namespace yendor {

// Each is null if there is none. `level` may be const.
template <class AnyLevel>
auto* ShopKeptBy(AnyLevel& level, const Monster& monster) {
  const auto found = std::ranges::find(level.shops, monster.id, &Shop::keeper);
  return found == level.shops.end() ? nullptr : &*found;
}
template <class AnyLevel>
auto* ShopOwning(AnyLevel& level, const Item& item) {
  const auto found = std::ranges::find(level.shops, item.shop, &Shop::room);
  return found == level.shops.end() ? nullptr : &*found;
}

inline const Room& RoomOf(const Level& level, const Shop& shop) {
  return level.rooms[shop.room - 1];
}
inline bool OnShopFloor(const Level& level, const Shop& shop, Point at) {
  return RoomOf(level, shop).floor.Contains(at) && level.room_numbers[at] == shop.room;
}
// Its floor and its doorway.
inline bool OnPremises(const Level& level, const Shop& shop, Point at) {
  return OnShopFloor(level, shop, at) || (at == shop.door && at != kNowhere);
}

// The floor square that it lies on, at any nesting; nowhere if a creature holds it.
Point RestingSquareOf(const Game& game, const Item& item);

// kNone for a general store, which deals in everything.
ItemClass ClassSoldBy(Trade trade);
// Whether a shop could ever own it.
bool IsMerchandise(const Game& game, const Item& item);

// Rule base.shop.price: what a keeper asks for `count` of a stack, without its contents.
int PriceOf(const Game& game, const Item& item, int count);
// What he offers for one.
int OfferFor(const Game& game, const Item& item);

// Whether it, or anything inside it, belongs to a shop.
bool HoldsGoods(const Game& game, const Item& item);
inline bool IsUnpaid(const Game& game, const Item& item) {
  return !game.level.shops.empty() && HoldsGoods(game, item);
}
// The price of whatever in it belongs to a shop, itself included.
int PriceTagOf(const Game& game, const Item& item);

// The debt, and the price of the shop's goods that the hero carries.
int OwedTo(const Game& game, const Shop& shop);
int TotalOwed(const Game& game);

void AddDebt(Shop& shop, int amount);
// Rule base.shop.bill: if the stack is a shop's, it becomes the hero's and its price a debt.
void Bill(Turn& turn, Item& item);
// The same for `count` of a stack that are about to be destroyed, unless a monster is to blame.
void BillForLoss(Turn& turn, const Item& item, int count);

// Frees the goods and cancels the debt of the shop that this monster keeps, if any.
void CloseShopOf(Turn& turn, const Monster& keeper);
// Cancels every debt, and gives each shop exactly the merchandise that lies on its floor.
void ResetShops(Game& game);

}  // namespace yendor
