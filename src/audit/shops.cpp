// The invariants of shops, their goods and their debts.
#include <algorithm>
#include <string_view>

#include "audit/families.h"

namespace yendor::audit {
namespace {

const Shop* ShopNumbered(const Level& level, int room) {
  const auto found = std::ranges::find(level.shops, room, &Shop::room);
  return found == level.shops.end() ? nullptr : &*found;
}

bool IsWithinShop(const Level& level, const Shop& shop, Point at) {
  return at.on_map() && (at == shop.door || level.rooms[shop.room - 1].floor.Contains(at));
}

Fault ShopIsSound(const Level& level, const Shop& shop) {
  if (shop.room == 0 || shop.room > level.rooms.size() ||
      level.rooms[shop.room - 1].kind != RoomKind::kShop) {
    return "a shop is not in a room of that kind";
  }
  if (std::ranges::count(level.shops, shop.room, &Shop::room) > 1 ||
      std::ranges::count(level.shops, shop.keeper, &Shop::keeper) > 1) {
    return "two shops share a room or a keeper";
  }
  const Monster* keeper = level.FindMonster(shop.keeper);
  if (keeper == nullptr || keeper->species != Species::kShopkeeper) return "a shop has no keeper";
  if (!shop.post.on_map() || !level.rooms[shop.room - 1].floor.Contains(shop.post) ||
      (shop.door != kNowhere && SquaredDistance(shop.door, shop.post) != 1)) {
    return "a keeper's post is not just inside his door";
  }
  return shop.debt < 0 ? "a debt is negative" : nullptr;
}

// `at` is where it is, or nowhere if a monster has it.
Fault GoodsAreSound(const Content& content, const Level& level, const Item& item, Point at) {
  const Shop* shop = ShopNumbered(level, item.shop);
  if (shop == nullptr) return "goods belong to a shop that has no keeper";
  if (item.kind == ItemKind::kGold || content[item.kind].Is(ItemTrait::kRelic)) {
    return "coins or a relic are for sale";
  }
  return IsWithinShop(level, *shop, at) ? nullptr : "goods have left their shop";
}

Item Outermost(const Level& level, Item item) {
  while (item.place.holder == Holder::kContainer) {
    item = *std::ranges::find(level.items, ItemId{item.place.id}, &Item::id);
  }
  return item;
}

int64_t RepaidTo(const EventLog& log, MonsterId keeper) {
  int64_t coins = 0;
  for (const Event& event : log.events) {
    if (event.target.id == keeper && event.message->key == std::string_view("shops.repays")) {
      coins += event.amount;
    }
  }
  return coins;
}

}  // namespace

Fault ShopsOfLevel(const Content& content, const Level& level) {
  if (level.shops.size() > level.rooms.size()) return "there are more shops than rooms";
  for (const Shop& shop : level.shops) {
    if (const Fault fault = ShopIsSound(level, shop)) return fault;
  }
  for (const Item& item : level.items) {
    if (item.shop == 0) continue;
    const Point at = Outermost(level, item).place.at;
    if (const Fault fault = GoodsAreSound(content, level, item, at)) return fault;
  }
  return nullptr;
}

Fault ShopState(const Game& game) {
  const Level& level = game.level;
  for (const Item& item : game.hero.pack) {
    if (item.shop == 0) continue;
    if (const Fault fault = GoodsAreSound(game.content(), level, item, game.hero.at)) return fault;
  }
  for (const Shop& shop : level.shops) {
    if (shop.debt > 0 && !IsWithinShop(level, shop, game.hero.at) && !game.over() &&
        !level.FindMonster(shop.keeper)->hostile()) {
      return "a keeper has let a debtor go";
    }
  }
  return nullptr;
}

Fault ShopStep(const Change& change) {
  const Level& before = change.before.level;
  const Level& after = change.after.level;
  if (before.id != after.id) return nullptr;
  for (const Shop& was : before.shops) {
    const Shop* now = ShopNumbered(after, was.room);
    if (now == nullptr || now->keeper != was.keeper) continue;
    const int64_t repaid = RepaidTo(change.log, was.keeper);
    if (now->debt < was.debt - repaid) return "a debt fell by more than was paid";
    const bool calmed =
        before.FindMonster(was.keeper)->hostile() && !after.FindMonster(was.keeper)->hostile();
    if (calmed && repaid < was.debt) return "a keeper calmed before he was paid";
  }
  return nullptr;
}

}  // namespace yendor::audit
