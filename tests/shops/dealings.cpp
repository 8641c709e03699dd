#include <array>

#include "shops/scene.h"
#include "view/lists.h"
#include "view/names.h"
#include "view/stats.h"
#include "world/item_lookup.h"

namespace yendor::test {

TEST_CASE("Charisma sets the price", "[base.shop.price]") {
  const auto [charisma, price] =
      GENERATE(table<int, int>({{7, 150}, {8, 100}, {15, 100}, {16, 75}}));
  Play play = InShop({.goods = "item = 'scroll_of_identify', count = 2"},
                     "hero.charisma = " + std::to_string(charisma));
  CHECK(Heard(play.Run("look"), "cost " + std::to_string(2 * price) + " gold"));
  CHECK(Heard(play.Run("pickup scroll 1"), "costs " + std::to_string(price) + " gold"));
  CHECK(play.Number("hero.owed") == price);
}

TEST_CASE("Prices are told on stepping onto goods, and only in the shop", "[base.shop.price]") {
  Play play = InShop({});
  play.Run("move w; expect not base.shop.price; move e; expect base.shop.price");
  play.Run("move e 3; look w; expect not base.shop.price");
}

TEST_CASE("A price does not tell a gem from glass", "[base.shop.price][base.shop.sell]") {
  const std::string stone = GENERATE("diamond", "glass");
  InShop({.goods = "item = '" + stone + "'"}).Run("pickup; expect hero.owed == 4000");
  InShop({.goods = ""}, "hero.items = '" + stone + "'").Run("drop gem; expect hero.gold == 500");
}

TEST_CASE("A recognized gem fetches half its worth", "[base.shop.sell]") {
  InShop({.goods = ""}, "hero.items = { item = 'amethyst', known = true }")
      .Run("drop gem; expect hero.gold == 800");
}

TEST_CASE("Dealing gives away no secret", "[base.shop.price]") {
  InShop({.goods = "item = 'wand_of_sleep'"}, "audits = ['secret', 'save', 'refusal']")
      .Run("look; pickup; pay; drop wand");
}

TEST_CASE("The hero sees what is unpaid and what is owed", "[base.shop.bill]") {
  Play play = InShop({});
  const Game& game = play.game();
  const auto name_of = [&](uint32_t object) {
    std::string name;
    view::AppendItemName(name, game, *ItemNamed(game, object), view::Viewpoint::kHero);
    return name;
  };
  const auto is_flagged = [&] {
    std::array<view::ItemEntry, 1> pack;
    view::ObserveInventory(game, view::Viewpoint::kHero, pack);
    return pack[0].Is(view::ItemFlag::kUnpaid);
  };
  CHECK(name_of(256) == "a food ration (for sale, 45 gold)");
  play.Run("pickup");
  CHECK(name_of('a') == "a food ration (unpaid, 45 gold)");
  CHECK(is_flagged());
  CHECK(view::ObserveStats(game, view::Viewpoint::kHero)[view::Stat::kOwed] == 45);
  play.Run("pay");
  CHECK(name_of('a') == "a food ration");
  CHECK_FALSE(is_flagged());
}

TEST_CASE("Paying moves the price to the keeper", "[base.shop.pay]") {
  Play play = InShop({});
  CHECK_THAT(play.ErrorOf("pay"), Catch::Contains("owes nothing"));
  play.Run("pickup; pay; expect hero.gold == 455 and till.count == 1045 and hero.owed == 0");
  CHECK_THAT(play.ErrorOf("pay food_ration"), Catch::Contains("paid for"));
  play.Run("move e 4; expect hero.x == 7 and shopkeeper.peaceful == 1");
}

TEST_CASE("The hero buys one thing, or all that the purse covers", "[base.shop.pay]") {
  Play play = InShop({.goods = "item = 'wand_of_death'",
                      .others = "{ at = '@', item = 'key' }, { at = '@', item = 'dagger' },"});
  play.Run("pickup; expect hero.owed == 545; pay key; expect hero.gold == 470");
  play.Run("pay; expect hero.gold == 455 and dagger.unpaid == 0 and wand_of_death.unpaid == 1");
  CHECK(play.Said("shops.falls_short"));
  play.Run("drop wand; expect hero.owed == 0 and hero.gold == 455");
}

TEST_CASE("A keeper who cannot move neither takes payment nor buys",
          "[base.shop.pay][base.shop.sell]") {
  InShop({.keeper = "frozen = 9, items = { item = 'gold', count = 99 }"}, "hero.items = 'key'")
      .Run("pickup; pay; drop key; expect hero.gold == 500 and hero.owed == 45");
}

TEST_CASE("What is used cannot go back", "[base.shop.bill]") {
  const auto [goods, use, price] = GENERATE(table<std::string, std::string, int>(
      {{"apple", "eat apple", 45},
       {"potion_of_healing", "pickup; quaff potion_of_healing", 100},
       {"potion_of_healing", "pickup; throw potion_of_healing w", 100},
       {"scroll_of_magic_mapping", "pickup; read scroll_of_magic_mapping", 100},
       {"wand_of_opening", "pickup; zap wand w", 150},
       {"crystal_ball", "pickup; apply crystal_ball; answer $", 30},
       {"lamp", "pickup; apply lamp", 30},
       {"dagger", "pickup; wield dagger; read scroll_of_enchant_weapon", 15},
       {"scroll_of_identify", "pickup; dip scroll_of_identify in potion_of_water", 100},
       {"key", "pickup; dip key in 'c'", 30}}));
  CAPTURE(use);
  Play play = InShop({.goods = "item = '" + goods + "'"},
                     "hero.items = ['scroll_of_enchant_weapon', 'potion_of_water', "
                     "'unholy_water']");
  play.Run(use);
  REQUIRE(play.game().level.shops[0].debt == price);
  CHECK(play.Number("hero.owed") == price);
  play.Run("pay; expect hero.owed == 0 and shopkeeper.peaceful == 1");
  CHECK(play.Number("hero.gold") == 500 - price);
}

TEST_CASE("Unpaid candles fitted to the Candelabrum are owed for", "[base.shop.bill]") {
  InShop({.goods = "item = 'wax_candle', count = 9"}, "hero.items = 'candelabrum'")
      .Run("pickup; apply wax_candle; drop wax_candle; expect hero.owed == 210");
}

TEST_CASE("A keeper buys at half, as far as his gold goes", "[base.shop.sell]") {
  const std::string potions = "hero.items = { item = 'potion_of_healing', count = 5 }";
  InShop({.goods = ""}, potions)
      .Run("drop potion; expect hero.gold == 750 and till.count == 750")
      .Run("pickup; expect hero.owed == 500");
  InShop({.goods = "", .keeper = "items = { item = 'gold', count = 120 }"}, potions)
      .Run("drop potion; expect hero.gold == 600; pickup; expect hero.owed == 200")
      .Run("expect count(potion_of_healing) == 5");
}

TEST_CASE("A keeper buys only what he deals in", "[base.shop.sell]") {
  const std::string item =
      GENERATE("'candelabrum'", "'amulet_of_yendor'", "'fake_amulet'", "'newt_corpse'",
               "{ item = 'lamp', lit = true }", "{ item = 'sack', contents = 'key' }");
  InShop({.goods = ""}, "hero.items = " + item)
      .Run("drop 'a'; expect hero.gold == 500; pickup; expect hero.owed == 0");

  Play armory = InShop({.goods = ""}, "hero.items = ['key', 'helmet']");
  armory.game().level.rooms[0].shop = Trade::kArmor;
  armory.Run("drop key; expect hero.gold == 500; drop helmet; expect hero.gold == 525");
}

TEST_CASE("Goods are unpaid in any bag, and the hero's things in any chest are not",
          "[base.shop.bill][base.shop.pay][base.shop.sell]") {
  Play play = InShop({.others = "{ at = '@', item = 'chest' },"}, "hero.items = ['sack', 'key']");
  play.Run("put key in chest; take from chest; expect hero.owed == 0 and hero.gold == 500");
  play.Run("pickup food_ration; put food_ration in sack; expect hero.owed == 45");
  play.Run("drop sack; expect hero.owed == 0; pickup sack; expect hero.owed == 45");
  play.Run("pay sack; expect hero.gold == 455 and food_ration.unpaid == 0");
}

TEST_CASE("The keeper greets, and tells the bill", "[base.shop.greeting]") {
  Play play = InShop({});
  play.Run("move e 3; move w");
  CHECK(Heard(play, "Hob the shopkeeper bids you welcome to his general store."));
  play.Run("move w; expect not base.shop.greeting; move w; pickup; chat e");
  CHECK(Heard(play, "45 gold"));
}

TEST_CASE("The keeper blocks the door while he is owed", "[base.shop.door]") {
  Play play = InShop({});
  play.Run("wait 3; expect shopkeeper.y != 2");
  play.Run("pickup; expect shopkeeper.x == 4 and shopkeeper.y == 2");
  play.Run("wait 9; expect shopkeeper.x == 4 and shopkeeper.y == 2");
  play.Run(GENERATE("pay", "drop food_ration")).Run("expect shopkeeper.y != 2");
}

TEST_CASE("Monsters leave goods alone", "[base.shop]") {
  InShop({.others = "{ at = [1, 1], item = 'dagger' }, { at = [1, 1], monster = 'hobgoblin' },"})
      .Run("wait 3; expect dagger.holder == floor");
}

}  // namespace yendor::test
