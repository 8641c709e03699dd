#include "items/room.h"

namespace yendor::test {
namespace {

TEST_CASE("A lamp lights three squares until its fuel is gone", "[base.light]") {
  Play play = Room(R"({item="lamp", fuel=3})",
                   R"({at=[5,2], item="apple"}, {at=[6,2], item="mace"})", "dark = true");
  play.Run("apply lamp; expect base.light; expect lamp.fuel == 2");
  CHECK_THAT(play.HeroView(), Catch::Contains("%") && !Catch::Contains(")"));
  play.Run("apply lamp; wait 3; expect lamp.fuel == 2; apply lamp; wait; expect lamp.lit == 0");
  CHECK(play.Run("apply lamp").Said("items.is_spent"));
}

TEST_CASE("A spent candle is gone, even on a level that was left", "[base.light]") {
  Room(R"({item="wax_candle", fuel=2})")
      .Run("apply a; expect count(wax_candle) == 1; wait; expect count(wax_candle) == 0");
  Room("", R"({at="@", terrain="down_stair"}, {at=[5,2], item="wax_candle", fuel=2, lit=true},
              {at=[6,2], item="lamp", fuel=50, lit=true})")
      .Run("down; wait 2; up; expect count(wax_candle) == 0; expect lamp.fuel == 46");
}

TEST_CASE("A container puts out a flame", "[base.light][base.containers]") {
  Room(R"({item="lamp", lit=true}, {item="sack"})").Run("put lamp in sack; expect lamp.lit == 0");
}

TEST_CASE("Candles go to a carried Candelabrum", "[base.light][invoke.candles]") {
  Room(R"({item="wax_candle", count=3}, {item="candelabrum"})")
      .Run("apply a; expect candelabrum.candles == 3");
}

TEST_CASE("A unicorn horn may cure each ailment", "[base.tools][base.sick]") {
  Room(R"({item="unicorn_horn"})", "",
       "hero.sick = 20\nhero.blind = 20\nforce.'base.tools:horn' = ['fail', 'pass']")
      .Run(
          "apply a; expect hero.sick == 19; expect hero.blind == 0; apply a; expect hero.sick == "
          "0");
  Room(R"({item="unicorn_horn", buc="cursed"})", "", "hero.sick = 20")
      .Run("apply a; expect hero.sick == 19; expect hero.confused > 0");
}

TEST_CASE("A bell wakes what sleeps within five squares", "[base.tools]") {
  Room(R"({item="bell"})",
       R"({at=[7,2], monster="newt", asleep=true}, {at=[8,2], monster="jackal", asleep=true})",
       "hero.blind = 9")
      .Run("apply bell; expect newt.asleep == 0; expect jackal.asleep == 1");
}

TEST_CASE("Applying a blindfold toggles it", "[base.tools]") {
  Room(R"({item="blindfold"})")
      .Run("apply a; expect hero.blindness == 1; apply a; expect hero.blindness == 0");
}

TEST_CASE("The plain forms of two artifacts have uses of their own", "[base.tools]") {
  Room("'mirror', 'pendant'").Run(R"(
    expect hero.reflection == 0 and hero.telepathy == 0
    wield mirror; expect hero.reflection == 1
    wear pendant; expect hero.telepathy == 1)");
}

TEST_CASE("A key unlocks a door", "[base.doors]") {
  Room(R"({item="key"})", R"({at=[3,2], terrain="locked_door"})")
      .Run("apply key e; expect count(closed_door) == 1");
}

TEST_CASE("A crystal ball shows a symbol if d20 is at most intelligence", "[base.special]") {
  Play play = Room(R"({item="crystal_ball", charges=3})",
                   R"({at=[7,1], trap="pit"}, {at=[7,3], item="apple"})",
                   "dark = true\nhero.intelligence = 12\nforce.'base.tools:ball' = [13, 12]");
  CHECK_THAT(play.Run("apply a; answer ^").HeroView(), !Catch::Contains("^"));
  CHECK_THAT(play.Run("apply a; answer ^").HeroView(),
             Catch::Contains("^") && !Catch::Contains("%"));
  CHECK_THAT(play.Run("apply a; answer %").HeroView(), Catch::Contains("%"));
  CHECK(play.Run("apply a").Said("items.is_spent"));
}

Play Fountain(const std::string& forced, const std::string& changes = "") {
  return Room("", R"({at="@", terrain="fountain"})", changes + "\nforce = {" + forced + "}")
      .Run("quaff; expect base.furniture");
}

TEST_CASE("A fountain gives snakes, a wish or nothing, and may dry", "[base.furniture]") {
  Fountain(
      "'base.furniture:fountain' = 3, 'base.furniture:crowd' = 6, 'base.furniture:dry' = 'fail'")
      .Run("expect count(snake) == 6; expect count(fountain) == 1");
  Fountain("'base.furniture:fountain' = 4, 'base.furniture:dry' = 'pass'")
      .Run("expect count(snake) == 0; expect game.prompt == none; expect count(fountain) == 0");
  Fountain("'base.furniture:fountain' = 30", "depth = 19").Run("expect game.prompt == wish");
  Fountain("'base.furniture:fountain' = 30", "depth = 20").Run("expect game.prompt == none");
}

Play Throne(int favor, const std::string& changes = "") {
  return Room(R"({item="ruby"})", R"({at="@", terrain="throne"})", changes + R"(
force.'base.furniture:shock' = 99
force.'base.furniture:crowd' = 2
force.'base.furniture:vanish' = 'pass'
force.'base.furniture:throne' = )" + std::to_string(favor))
      .Run("sit; expect count(throne) == 0");
}

TEST_CASE("A throne gives one of five things, the wish only to the lucky", "[base.furniture]") {
  Throne(1).Run("expect hero.hp == 70");
  Throne(1, R"(hero.properties = ["shock_resistance"])").Run("expect hero.hp == 100");
  Throne(2, "hero.max_hp = 200").Run("expect hero.hp == 200");
  Throne(3).Run("expect ruby.known == 1");
  Throne(4).Run("expect game.level.monsters.count == 2");
  Throne(5, "hero.luck = 1").Run("expect game.prompt == wish");
  Throne(5).Run("expect game.prompt == none");
}

}  // namespace
}  // namespace yendor::test
