#include <string>

#include "combat/arena.h"

namespace yendor::test {
namespace {

std::string Assisted(bool on) { return on ? "assisted = true" : "assisted = false"; }

TEST_CASE("An assisted hero starts at level 30 in good gear", "[assist.start]") {
  const std::string role = GENERATE("barbarian", "tourist", "wizard");
  Play play("assisted = true\nhero.role = '" + role + "'");
  CHECK(play.Number("hero.level") == 30);
  // Ring mail 3, the shield 2 and four pieces of 1, with +3 on each of the six.
  CHECK(play.Number("hero.armor_class") == 10 - 9 - 18);
  CHECK(play.Number("hero.max_hp") >= 10 + 9 + 2 * 20);
  play.Run("expect count(katana) == 1; expect count(two_handed_sword) == 0");
}

TEST_CASE("Assistance leaves the dungeon as it is", "[assist.start]") {
  // Traps are drawn along with the monsters, which depend on the hero's level.
  const auto terrain = [](bool assisted) {
    std::string map = Play("seed = 5\ndepth = 7", Assisted(assisted)).Terrain();
    std::ranges::replace(map, '^', '.');
    return map;
  };
  CHECK(terrain(true) == terrain(false));
}

TEST_CASE("An assisted hero's map has every secret way and trap, but no monster", "[assist.map]") {
  constexpr const char* kHidden = R"(
map = '''
-------  ---
|@....S##'.|
-------  ---
'''
place = [{ at = [3, 1], trap = "dart_trap" }, { at = [10, 1], monster = "newt", frozen = 99 }]
)";
  Play play(kHidden, Assisted(true));
  CHECK(play.HeroView() == "-------  ---\n|@.^..S##'.|\n-------  ---\n");
  CHECK(Play(kHidden).HeroView() == "-------\n|@....|\n-------\n");
  CHECK(play.Run("move e 4; move e").Said("movement.blocked"));
}

TEST_CASE("An assisted hero is not drained", "[assist.levels]") {
  for (const bool assisted : {true, false}) {
    Play play = Arena(
        {Assisted(assisted), Foe("wraith"), Pass("base.hit.monster"), Pass("base.effects:drain")});
    CHECK(play.Run("wait").Number("hero.level") == (assisted ? 3 : 2));
  }
}

TEST_CASE("An assisted hero survives every death, and keeps a real amulet", "[assist.life]") {
  Play play = Arena({Assisted(true), "hero.hp = 1\nhero.max_hp = 1", Foe("jackal"),
                     "hero.items = [{ item = 'amulet_of_life_saving', worn = true }]",
                     Pass("base.hit.monster")});
  for (int death = 0; death < 3; ++death) CHECK(play.Run("wait").Fired("assist.life") == 1);
  play.Run("expect game.status == playing; expect count(amulet_of_life_saving) == 1");
}

}  // namespace
}  // namespace yendor::test
