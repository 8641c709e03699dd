// The creatures, items, traps and terrain that only content places.
#include "support/play.h"

namespace yendor::test {
namespace {

constexpr std::string_view kHall = R"(
map = '''
---------
|@ab...c|
|.......|
---------
'''
legend = { a = "floor", b = "floor", c = "floor" }
options.set_pieces = "on"
hero.hp = 500
)";

Play Hall(const std::string& things, const std::string& more = "") {
  return Play(kHall, "place = [" + things + "]\n" + more);
}

TEST_CASE("Webs, boulders, statues, rust and anti-magic each do their part", "[base.traps.more]") {
  Hall("{ at = 'a', trap = 'web' }", "force.'base.traps.more:web' = 2")
      .Run("move e 3; expect hero.x == 2 and count(web) == 0; move e; expect hero.x == 3");
  Hall("{ at = 'a', trap = 'rolling_boulder' }", "force.'base.traps.more:boulder' = 'pass'")
      .Run("move e; expect hero.hp == 480 and count(boulder) == 1");
  Hall("{ at = 'a', trap = 'statue' }, { at = 'a', item = 'newt_statue' }")
      .Run("move e; expect count(statue) == 0 and count(newt) == 1");
  Hall("{ at = 'a', trap = 'rust' }",
       "hero.items = [{ item = 'long_sword', worn = true }, 'dagger']")
      .Run("move e; expect long_sword.enchantment == -1 and dagger.enchantment == 0");
  Hall("{ at = 'a', trap = 'anti_magic' }", "hero.items = [{ item = 'wand_of_fire', charges = 3 }]")
      .Run("move e; expect wand_of_fire.charges == 2 and hero.hp == 500");
}

TEST_CASE("Glass stops missiles but not sight, and can be dug; metal cannot", "[base.dig]") {
  const std::string behind = "{ at = 'c', monster = 'newt', frozen = 99 }, { at = 'b', terrain = ";
  const std::string gear = "hero.items = ['dagger', 'wand_of_digging']";
  Hall(behind + "'glass' }", gear)
      .Run(
          "expect newt.sensed == 1; throw dagger e; expect dagger.x == 2; zap wand_of_digging e; "
          "expect count(doorway) > 0");
  Hall(behind + "'metal' }", gear).Run("zap wand_of_digging e; expect count(metal_wall) == 1");
}

TEST_CASE("A moth of wrath doubles another's speed and adds half to its blows", "[base.berserk]") {
  const std::string forced =
      "force = { 'base.hit.monster' = 'pass', 'base.damage:monster' = 'pass' }";
  const std::string wolf = "{ at = 'a', monster = 'wolf' }";
  const int64_t calm = 500 - Hall(wolf, forced).Run("wait").Number("hero.hp");
  Play play = Hall("{ at = 'c', monster = 'moth_of_wrath', hostile = false }, " + wolf, forced)
                  .Run("wait; expect wolf.berserk == 19");
  const int64_t before = play.Number("hero.hp");
  CHECK(before - play.Run("wait").Number("hero.hp") == 2 * (calm + calm / 2));
}

TEST_CASE("A mimic looks like its disguise until it is found", "[base.disguise]") {
  const Play play = Hall("{ at = 'a', monster = 'mimic', disguise = 'chest' }");
  CHECK_THAT(play.HeroView(), Catch::Contains("@("));
  for (const char* way : {"move e", "search"})
    CHECK_THAT(Play(play).Run(way).Run("expect base.disguise").HeroView(), Catch::Contains("@m"));
}

TEST_CASE("Stances hold a monster back", "[base.stance]") {
  Hall("{ at = 'a', monster = 'wolf', stance = 'inert', hp = 90 }")
      .Run("attack e; wait 5; expect hero.hp == 500");
  Hall("{ at = 'c', monster = 'wolf', stance = 'posted', hostile = false }")
      .Run("wait 20; expect wolf.x == 7 and wolf.y == 1");
  Hall("{ at = 'c', monster = 'wolf', stance = 'waiting' }")
      .Run("wait; expect wolf.stance == free and wolf.x == 6");
  Hall("{ at = 'c', monster = 'oklob_plant' }")
      .Run("wait 30; expect oklob_plant.x == 7 and hero.hp < 500");
}

TEST_CASE("A nymph takes something loose, and goes", "[base.theft]") {
  Hall("{ at = 'a', monster = 'wood_nymph' }",
       "force.'base.hit.monster' = 'pass'\nhero.items = [{ item = 'helmet', worn = true }, "
       "'apple', 'bell_of_opening']")
      .Run(
          "wait 20; expect apple.holder == monster and helmet.carried == 1 and "
          "bell_of_opening.carried == 1");
}

TEST_CASE("A weapon of chaos adds d6 of an element, unless it is resisted", "[base.chaos]") {
  const auto left = [](const std::string& weapon, int element) {
    return Hall("{ at = 'a', monster = 'fire_giant', hp = 100, frozen = 9 }",
                "hero.items = [{ item = '" + weapon +
                    "', worn = true }]\n[force]\n'base.hit.hero' = 'pass'\n'base.damage' = 1\n"
                    "'base.chaos' = 'pass'\n'base.chaos:element' = " +
                    std::to_string(element))
        .Run("attack e")
        .Number("fire_giant.hp");
  };
  CHECK(left("club_of_chaos", 1) == left("club", 1) - 6);
  CHECK(left("club_of_chaos", 0) == left("club", 0));
}

TEST_CASE("The classic game has no touching or giving", "[base.touch][base.give]") {
  const std::string gnome = "{ at = 'a', monster = 'gnome', hostile = false, stance = 'posted' }";
  const std::string gear = "hero.gold = 9\nhero.items = ['apple']\n";
  Hall(gnome, gear)
      .Run(
          "touch e; expect base.touch; give gold 4 to gnome; give apple e; expect hero.gold == 5 "
          "and apple.holder == monster");
  for (const char* line : {"touch e", "give apple e"}) {
    CHECK_THAT(Hall(gnome, gear + "options.set_pieces = 'off'").ErrorOf(line),
               Catch::Contains("nothing in this game"));
  }
}

}  // namespace
}  // namespace yendor::test
