#include "world/trade.h"

#include "world/item_lookup.h"
#include "world/table.h"

namespace yendor {
namespace {

constexpr int kCharmingFrom = 16;
constexpr int kPlainFrom = 8;

int CappedPrice(int64_t amount) {
  return static_cast<int>(std::min<int64_t>(amount, kLargestStat));
}

// The least and the most that it might be worth, as far as a keeper lets on.
std::pair<int, int> WorthOf(const Game& game, const Item& item) {
  const ItemType& type = game.TypeOf(item);
  std::pair worth(type.price, type.price);
  if (type.item_class != ItemClass::kGem || IsRecognized(game, item)) return worth;
  for (const ItemType& other : game.content().items) {
    if (other.item_class != ItemClass::kGem || other.appearance != type.appearance) continue;
    worth = {std::min(worth.first, other.price), std::max(worth.second, other.price)};
  }
  return worth;
}

void BillFor(Turn& turn, const Item& item, int count) {
  Item portion = item;
  portion.count = count;
  const int price = PriceOf(turn.game(), item, count);
  AddDebt(*ShopOwning(turn.level(), item), price);
  if (price > 0) turn.Emit(world::kShopBill, world::kBilled, {.item = &portion, .amount = price});
}

}  // namespace

Point RestingSquareOf(const Game& game, const Item& item) {
  const Item* outermost = &item;
  while (outermost->place.holder == Holder::kContainer) {
    outermost = FindItem(game, ItemId{outermost->place.id});
  }
  return outermost->place.at;
}

ItemClass ClassSoldBy(Trade trade) {
  // clang-format off
  switch (trade) {
    case Trade::kArmor:   return ItemClass::kArmor;
    case Trade::kScroll:  return ItemClass::kScroll;
    case Trade::kPotion:  return ItemClass::kPotion;
    case Trade::kWeapon:  return ItemClass::kWeapon;
    case Trade::kFood:    return ItemClass::kFood;
    case Trade::kRing:    return ItemClass::kRing;
    case Trade::kWand:    return ItemClass::kWand;
    case Trade::kBook:    return ItemClass::kBook;
    case Trade::kTool:
    case Trade::kCandle:  return ItemClass::kTool;
    case Trade::kNone:
    case Trade::kGeneral: break;
  }
  // clang-format on
  return ItemClass::kNone;
}

// The fake goes with the real Amulet, so that a keeper's interest does not tell them apart.
bool IsMerchandise(const Game& game, const Item& item) {
  const ItemType& type = game.TypeOf(item);
  return !type.Is(ItemTrait::kRelic) && !type.Is(ItemTrait::kQuestArtifact) &&
         item.kind != ItemKind::kGold && item.kind != ItemKind::kFakeAmulet && !item.lit &&
         WorthOf(game, item).second > 0;
}

int PriceOf(const Game& game, const Item& item, int count) {
  const int charisma = game.hero.attributes[Attribute::kCharisma];
  int64_t each = WorthOf(game, item).second;
  if (charisma >= kCharmingFrom) each = each * 3 / 4;
  if (charisma < kPlainFrom) each = each * 3 / 2;
  return CappedPrice(each * count);
}

int OfferFor(const Game& game, const Item& item) { return WorthOf(game, item).first / 2; }

bool HoldsGoods(const Game& game, const Item& item) {
  bool any = item.shop != 0;
  if (any || !CanHoldItems(game, item)) return any;
  ForEachItemIn(game, Place::In(item.id),
                [&](const Item& inner) { any = any || HoldsGoods(game, inner); });
  return any;
}

int PriceTagOf(const Game& game, const Item& item) {
  int64_t price = item.shop != 0 ? PriceOf(game, item, item.count) : 0;
  if (CanHoldItems(game, item)) {
    ForEachItemIn(game, Place::In(item.id),
                  [&](const Item& inner) { price += PriceTagOf(game, inner); });
  }
  return CappedPrice(price);
}

int OwedTo(const Game& game, const Shop& shop) {
  int64_t owed = shop.debt;
  for (const Item& item : game.hero.pack) {
    if (item.shop == shop.room) owed += PriceOf(game, item, item.count);
  }
  return CappedPrice(owed);
}

int TotalOwed(const Game& game) {
  int64_t owed = 0;
  for (const Shop& shop : game.level.shops) owed += OwedTo(game, shop);
  return CappedPrice(owed);
}

void AddDebt(Shop& shop, int amount) { shop.debt = CappedPrice(int64_t{shop.debt} + amount); }

void Bill(Turn& turn, Item& item) {
  if (item.shop == 0) return;
  BillFor(turn, item, item.count);
  item.shop = 0;
}

void BillForLoss(Turn& turn, const Item& item, int count) {
  const Game& game = turn.game();
  if (item.shop == 0 || turn.generating()) return;
  if (game.schedule.phase != Phase::kMonsters || IsCarried(game, item.place)) {
    BillFor(turn, item, count);
  }
}

void CloseShopOf(Turn& turn, const Monster& keeper) {
  Game& game = turn.game();
  const Shop* shop = ShopKeptBy(game.level, keeper);
  if (shop == nullptr) return;
  for (Pool<Item>* items : {&game.hero.pack, &game.level.items}) {
    for (Item& item : *items) {
      if (item.shop == shop->room) item.shop = 0;
    }
  }
  turn.Emit(world::kShop, world::kShopCloses, {.to = shop->post, .amount = shop->debt});
  std::erase_if(game.level.shops, [&](const Shop& any) { return any.keeper == keeper.id; });
}

void ResetShops(Game& game) {
  Level& level = game.level;
  for (Shop& shop : level.shops) shop.debt = 0;
  for (Item& item : level.items) {
    item.shop = 0;
    for (const Shop& shop : level.shops) {
      if (OnShopFloor(level, shop, RestingSquareOf(game, item)) && IsMerchandise(game, item)) {
        item.shop = shop.room;
      }
    }
  }
}

}  // namespace yendor
