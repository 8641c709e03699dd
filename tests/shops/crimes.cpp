#include "audit/audit.h"
#include "audit/families.h"
#include "bones/graveyard.h"
#include "shops/scene.h"

namespace yendor::test {

TEST_CASE("Walking out is theft, once past the doorway", "[base.shop.theft][base.shop.door]") {
  Play play = InShop({.keeper = "frozen = 2"});
  play.Run(GENERATE("pickup", "eat food_ration")).Run("move e 2; expect base.shop.door");
  play.Run("expect shopkeeper.peaceful == 1; move e; expect base.shop.theft");
  play.Run("expect shopkeeper.hostile == 1 and hero.owed == 45");
}

TEST_CASE("Every other way out is theft too", "[base.shop.theft]") {
  const auto [escape, debt] =
      GENERATE(table<std::string, int>({{"read 'a'; answer 9 2", 45},
                                        {"read 'b'; answer 2", 45},
                                        {"move w", 45},
                                        {"zap wand down", 245},
                                        {"throw food_ration e", 45},
                                        {"put food_ration in sack; throw sack e", 45}}));
  CAPTURE(escape);
  Play play = InShop({.keeper = kFrozenKeeper, .others = "{ at = [2, 2], trap = 'trapdoor' },"}, R"(
    hero.properties = "teleport_control"
    hero.items = ["scroll_of_teleportation", { item = "scroll_of_teleportation", buc = "cursed" },
                  "wand_of_digging", "sack"])");
  const LevelId home = play.game().level.id;
  play.Run("pickup").Run(escape).Run("expect fired(base.shop.theft) > 0");
  play.Run("expect food_ration.unpaid == 0");
  const DepartedLevel* left = FindDeparted(play.game(), home);
  const Level& level = left != nullptr ? left->level : play.game().level;
  CHECK(level.shops[0].debt == debt);
  CHECK(level.FindMonster(level.shops[0].keeper)->hostile());
}

TEST_CASE("Throwing goods across the shop is no theft", "[base.shop.theft]") {
  InShop({}).Run("pickup; throw food_ration w; expect hero.owed == 0 and shopkeeper.hostile == 0");
}

TEST_CASE("Damage is fined, and angers the keeper", "[base.shop.damage]") {
  const auto [deed, fine] = GENERATE(table<std::string, int>({{"move e; close e; kick e", 400},
                                                              {"move e; close e; zap 'b' e", 400},
                                                              {"zap 'a' w", 200},
                                                              {"move s; apply pick_axe s", 200},
                                                              {"attack shopkeeper", 1000}}));
  CAPTURE(deed);
  Play play = InShop({.keeper = "hp = 500"}, R"(
    force."base.doors:kick" = "pass"
    hero.items = ["wand_of_digging", "wand_of_striking", "pick_axe"])");
  play.Run(deed).Run("expect base.shop.damage; expect shopkeeper.hostile == 1");
  CHECK(play.Number("hero.owed") == fine);
}

TEST_CASE("A keeper calms when his whole debt is paid, and goes home",
          "[base.shop.pay][base.shop.door]") {
  Play play =
      InShop({.keeper = "frozen = 3", .others = "{ at = [9, 2], item = 'gold', count = 9 },"},
             "hero.gold = 40");
  play.Run("pickup; move e 6; wait 3; pay; expect shopkeeper.hostile == 1 and hero.owed == 5");
  play.Run("pickup gold; pay; expect shopkeeper.peaceful == 1 and hero.gold == 4");
  play.Run("expect shopkeeper.x < 5 and food_ration.unpaid == 0");
}

TEST_CASE("An angry keeper stays on his level, and remembers", "[base.shop.door]") {
  Play play = InShop({.keeper = "hp = 500", .others = "{ at = '@', terrain = 'up_stair' },"},
                     "hero.gold = 1000");
  play.Run("attack shopkeeper; up; expect hero.depth == 4 and hero.owed == 0");
  play.Run("down; expect hero.owed == 1000 and shopkeeper.hostile == 1");
  play.Run("pay; expect shopkeeper.peaceful == 1");
}

TEST_CASE("The keeper's death frees his goods, and is murder", "[base.shop][base.shop.theft]") {
  Play play = InShop({.keeper = "hp = 1"}, "hero.alignment = 'lawful'");
  play.Run("pickup; attack shopkeeper; expect hero.owed == 0 and food_ration.unpaid == 0");
  play.Run("expect hero.luck == -2 and level.shops.count == 0");
}

TEST_CASE("In bones a keeper is owed nothing, and owns what lies in his shop", "[base.shop]") {
  Play dead = InShop({.keeper = "hp = 500"}, R"(
    hero = { hp = 1, items = ["key"] }
    force = { "bones.odds" = "pass", "base.hit.monster" = "pass" })");
  dead.Run("pickup; attack shopkeeper; expect game.status == died");
  Play play = Find(dead);
  play.Run("expect hero.owed == 0 and shopkeeper.peaceful == 1 and shopkeeper.name == Hob");
  play.Run("expect key.unpaid == 1 and food_ration.unpaid == 1 and gold.unpaid == 0");
}

TEST_CASE("The watch turns on a crime that it sees", "[town.watch][town.extra]") {
  const std::string crime = GENERATE("pickup; move e 3", "attack shopkeeper", "zap wand w");
  const auto commit = [&](const std::string& witness) {
    return InShop({.keeper = "frozen = 100, hp = 500",
                   .others = "{ at = [9, 2], monster = 'watchman', " + witness +
                             " }, { at = [6, 1], monster = 'watch_captain', asleep = true },"},
                  "hero.items = 'wand_of_digging'\nforce.'base.behave:wander' = 0")
        .Run(crime);
  };
  commit("asleep = false").Run("expect watchman.hostile == 1 and watch_captain.hostile == 1");
  commit("frozen = 100").Run("expect watchman.peaceful == 1 and watch_captain.peaceful == 1");
}

TEST_CASE("The watch ignores what a wall hides, but not an attack on its own", "[town.watch]") {
  InShop({.keeper = "hp = 500", .others = "{ at = [6, 1], monster = 'watchman' },"},
         "force.'base.behave:wander' = 0")
      .Run("move n; attack shopkeeper; expect watchman.peaceful == 1");
  InShop({.others = "{ at = [2, 2], monster = 'watchman', hp = 1 },"
                    "{ at = [6, 1], monster = 'watch_captain' },"})
      .Run("attack watchman; expect watch_captain.hostile == 1");
}

TEST_CASE("The audit of shops finds a broken state", "[audit.shop]") {
  Play play = InShop({.others = "{ at = '@', item = 'key' },"});
  Game game = play.Run("pickup key").game();
  Shop& shop = game.level.shops[0];
  SECTION("no keeper") { shop.keeper = MonsterId::kNone; }
  SECTION("no room") { shop.room = 9; }
  SECTION("no owner") { game.level.shops.clear(); }
  SECTION("a negative debt") { shop.debt = -1; }
  SECTION("goods in the street") { game.hero.at.x += 4; }
  SECTION("coins for sale") { game.level.items.begin()->shop = shop.room; }
  const auto violation = AuditState(game);
  REQUIRE(violation.has_value());
  CHECK(std::string(violation->audit) == "audit.shop");
}

TEST_CASE("The audit of shops finds a broken step", "[audit.shop]") {
  Play play = InShop({});
  Game before = play.game();
  SECTION("a debt is forgotten") { before.level.shops[0].debt = 1; }
  SECTION("a keeper calms unpaid") {
    before.level.shops[0].debt = play.game().level.shops[0].debt = 1;
    before.level.monsters.begin()->attitude = Attitude::kHostile;
  }
  CHECK(audit::ShopStep({.before = before, .log = {}, .after = play.game()}) != nullptr);
}

}  // namespace yendor::test
