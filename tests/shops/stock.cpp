#include <map>

#include "shops/scene.h"
#include "world/item_lookup.h"
#include "worldgen/dungeon.h"
#include "worldgen/shops.h"

namespace yendor::test {
namespace {

// A bare room of 4 by 3, with a secret door to the east, made a shop.
Game Stocked(const std::string& changes, Trade trade = Trade::kNone,
             void (*stock)(Turn&, const Room&) = worldgen::OpenShop) {
  Play play(R"(
map = '''
------
|r...|
|....S#@
|....|
------
'''
room = { kind = "shop", at = "r" })",
            changes);
  Game game = play.game();
  game.level.rooms[0].shop = trade;
  EventLog log;
  Turn turn(game, log);
  stock(turn, game.level.rooms[0]);
  return game;
}

}  // namespace

TEST_CASE("Each trade has its share of shops", "[base.shop]") {
  std::map<std::string, int> shares;
  for (int percentile = 1; percentile <= 100; ++percentile) {
    const Game game = Stocked("force.'base.shop' = " + std::to_string(percentile));
    ++shares[NameOf(game.level.rooms[0].shop)];
  }
  CHECK(shares == std::map<std::string, int>{{"general", 44},
                                             {"armor", 14},
                                             {"scroll", 10},
                                             {"potion", 10},
                                             {"weapon", 5},
                                             {"food", 5},
                                             {"ring", 3},
                                             {"wand", 3},
                                             {"tool", 3},
                                             {"book", 3}});
}

TEST_CASE("A shop has a plain door, a clear aisle, goods and a keeper", "[base.shop]") {
  const Game game = Stocked("force.'base.shop:gold' = 100", Trade::kWand);
  const Shop& shop = game.level.shops.at(0);
  CHECK(game.level.terrain[shop.door] == Terrain::kClosedDoor);
  CHECK(game.level.FindMonster(shop.keeper)->name != TextId::kNone);
  CHECK(game.caches.littered.Count() == 9);
  for (const Item& item : game.level.items) {
    if (item.place == Place::With(shop.keeper)) {
      CHECK(item.count == 4000);
      continue;
    }
    CHECK(game.TypeOf(item).item_class == ItemClass::kWand);
    CHECK(item.shop == 1);
    CHECK(item.place.at.x < shop.post.x);
  }
}

TEST_CASE("A shop with no keeper is free", "[base.shop]") {
  const Game game =
      GENERATE(Stocked("", Trade::kFood, worldgen::StockShop), Stocked("genocided = 'shopkeeper'"));
  CHECK(game.level.shops.empty());
  CHECK(std::ranges::count(game.level.items, 0, &Item::shop) == 9);
}

}  // namespace yendor::test
