#include "items/room.h"

namespace yendor::test {
namespace {

constexpr std::string_view kSleepingOgre = R"({at=[5,2], monster="ogre", hp=90, frozen=50})";

TEST_CASE("A zap spends a charge, and an empty wand tells nothing", "[base.wands][base.charge]") {
  Room(R"({item="wand_of_fire", charges=1})").Run(R"(
    zap a; expect base.wands; expect not base.identify; expect wand_of_fire.charges == 0
    zap a e; expect not base.rays; expect not base.identify; expect game.turn == 3)");
}

TEST_CASE("Only a known wand asks for a direction", "[base.wands]") {
  CHECK_THAT(Room(R"({item="wand_of_fire", known=true})").ErrorOf("zap a"),
             Catch::Contains("direction"));
}

TEST_CASE("Attack wands fire rays and are recognized", "[base.wands][base.identify]") {
  const std::string kind = GENERATE("missile", "fire", "cold", "sleep", "death");
  Room(R"({item="wand_of_)" + kind + "\"}", "", R"(hero.properties = ["reflection"])")
      .Run("zap a e; expect base.rays; expect base.identify");
}

TEST_CASE("Striking deals 2d12 if it hits", "[base.wands]") {
  constexpr std::string_view kWand = R"({item="wand_of_striking"})";
  Room(kWand, kSleepingOgre, "force = {'base.wands:hit' = 1, 'base.wands:damage' = 99}")
      .Run("zap a e; expect ogre.hp == 66; expect base.identify");
  Room(kWand, "", "force.'base.wands:damage' = 0").Run("zap a self; expect hero.hp == 98");
  Room(kWand, "", R"(hero.properties = ["magic_resistance"])")
      .Run("zap a self; expect hero.hp == 100");
}

TEST_CASE("A shut door stops a beam, which opens or breaks it", "[base.wands]") {
  const std::string kind = GENERATE("striking", "opening");
  Room(R"({item="wand_of_)" + kind + "\"}",
       std::string(kSleepingOgre) + R"(, {at=[4,2], terrain="locked_door"})")
      .Run("zap a e; expect count(locked_door) == 0; expect ogre.hp == 90");
}

TEST_CASE("Teleporting a peaceful monster is an attack", "[base.wands]") {
  Play play =
      Room(R"({item="wand_of_teleportation"})", R"({at=[5,2], monster="watchman", frozen=50})");
  play.Run("expect watchman.peaceful == 1; zap a e; expect watchman.hostile == 1");
  CHECK((play.Number("watchman.x") != 5 || play.Number("watchman.y") != 2));
}

TEST_CASE("A boss may shrug off a beam", "[base.wands][base.resist]") {
  Room(R"({item="wand_of_teleportation"})", R"({at=[5,2], monster="croesus", frozen=50})",
       "force.'base.resist' = 'pass'")
      .Run("zap a e; expect base.resist; expect croesus.x == 5; expect croesus.y == 2");
}

TEST_CASE("A wand of digging digs", "[base.wands][base.dig]") {
  Room(R"({item="wand_of_digging"})").Run("zap a down; expect hero.depth == 2");
}

Play Wishing(std::string_view place = "") {
  return Room(R"({item="wand_of_wishing", charges=3})", place).Run("zap a");
}

TEST_CASE("A wish brings one item, at most +3", "[base.wish]") {
  Wishing().Run(R"(
    answer a Blessed  +7 Long Sword; expect base.wish
    expect long_sword.enchantment == 3; expect long_sword.blessed == 1; expect long_sword.carried == 1
    zap a; answer holy water; expect potion_of_water.blessed == 1
    zap a; answer lizard corpse; expect corpse.species == lizard)");
  Wishing().Run(
      "answer -99999999999999999999 darts; expect dart.enchantment == -3; expect dart.count == 1");
}

TEST_CASE("A wish never brings a relic, a quest artifact or more wishes", "[base.wish]") {
  Play play = Wishing();
  for (const std::string name :
       {"the Amulet of Yendor", "bell of opening", "candelabrum", "book of the dead", "orb of fate",
        "wand of wishing", "Death corpse", "statue of Medusa"}) {
    CHECK(play.Run("answer " + name).Said("items.wish_refused"));
  }
  CHECK_THAT(play.ErrorOf("answer blessed"), Catch::Contains("no such item"));
  CHECK_THAT(play.ErrorOf("answer tin"), Catch::Contains("no such item"));
  play.Run("answer nothing; expect game.prompt == none");
}

TEST_CASE("An artifact exists once", "[base.wish]") {
  Wishing().Run(R"(answer Excalibur; zap a; answer Excalibur
                   expect count(excalibur) == 1; expect count(long_sword) == 1)");
}

}  // namespace
}  // namespace yendor::test
