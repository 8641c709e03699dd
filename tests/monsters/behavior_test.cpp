#include "combat/arena.h"

namespace yendor::test {
namespace {

const std::string kStaysPut = Force("base.behave:wander", 0);

// The monster starts at x = 6, beyond a column of this terrain at x = 4.
Play Beyond(const std::string& terrain, const std::string& species, const std::string& roll = "") {
  const std::string keys = "terrain = '" + terrain + "'";
  return Arena({Placing({At(4, 1, keys), At(4, 2, keys), At(4, 3, keys),
                         At(6, 2, "tag = 'foe', hostile = true, monster = '" + species + "'")}),
                roll, Fail("base.hit.monster"), Fail("base.effects:shoot")});
}

bool Crosses(const std::string& terrain, const std::string& species) {
  return Beyond(terrain, species, Force("base.behave:wander", 4)).Run("wait 20").Number("foe.x") <=
         4;
}

TEST_CASE("A hostile monster closes in and attacks", "[base.behave]") {
  Arena({Foe("jackal", "hp = 9", 6)})
      .Run("wait; expect base.behave; expect foe.x == 5; wait 2; expect foe.x == 3")
      .Run("expect not base.hit.monster; wait; expect base.hit.monster");
}

TEST_CASE("A monster goes to where it last saw the hero", "[base.behave]") {
  Arena({"map = '''\n--------\n|@.....|\n|.------\n|.|\n|.|\n---\n'''",
         Placing({At(6, 1, "monster = 'jackal'")}), kStaysPut})
      .Run("wait; move s 3; wait 3; expect jackal.x == 1; expect jackal.y >= 2");
}

TEST_CASE("A peaceful monster wanders and attacks nobody", "[base.behave]") {
  Arena({Foe("jackal", "hostile = false"), Force("base.behave:wander", 2)})
      .Run("wait 3; expect foe.x == 6; expect fired(base.hit.monster) == 0");
}

TEST_CASE("Terrain stops all but those made for it", "[base.behave]") {
  CHECK_FALSE(Crosses("water", "jackal"));
  CHECK(Crosses("water", "newt"));
  CHECK_FALSE(Crosses("lava", "newt"));
  CHECK(Crosses("lava", "fire_elemental"));
  CHECK_FALSE(Crosses("vertical_wall", "fire_elemental"));
  CHECK(Crosses("vertical_wall", "earth_elemental"));
}

TEST_CASE("Only hands open a door, and not a locked one", "[base.behave]") {
  CHECK(Crosses("closed_door", "hobgoblin"));
  CHECK_FALSE(Crosses("closed_door", "jackal"));
  CHECK_FALSE(Crosses("locked_door", "hobgoblin"));
}

TEST_CASE("An eel keeps to its pool", "[base.behave]") {
  Arena({Placing({At(6, 2, "terrain = 'water'"), At(6, 2, "monster = 'giant_eel'")})})
      .Run("wait 5; expect giant_eel.x == 6");
}

TEST_CASE("A monster springs the trap that it steps on", "[base.behave]") {
  Arena({Placing({At(6, 2, "monster = 'wolf', hp = 100"), At(5, 2, "trap = 'bear_trap'")})})
      .Run("wait 3; expect wolf.x == 5");
}

TEST_CASE("A fleeing monster backs away, and fights when cornered", "[base.behave]") {
  Arena({Foe("jackal", "fleeing = 9")}).Run("wait 2; expect foe.x == 5");
  Arena(
      {"map = '''\n----\n|@.|\n----\n'''", Placing({At(2, 1, "monster = 'jackal', fleeing = 9")})})
      .Run("wait; expect base.hit.monster");
}

TEST_CASE("A covetous monster jumps to the hero, and to the stair when hurt", "[base.behave]") {
  Play play = Arena({Placing({At(12, 1, "monster = 'wizard_of_yendor', tag = 'foe', hp = 4"),
                              At(15, 3, "terrain = 'up_stair'")}),
                     "depth = 5", Pass("base.hit.hero"), Fail("base.damage"),
                     Fail("base.hit.monster"), Force("base.effects:spell", 3)});
  play.Run("wait; expect foe.x <= 3; attack foe");
  play.Run("attack foe; expect foe.hp == 2; expect foe.x <= 3");
  play.Run("attack foe; expect foe.x == 15; wait 3; expect foe.x == 15");
}

TEST_CASE("A shrieker wakes the level, and may call a purple worm", "[base.behave]") {
  const int face = GENERATE(1, 2);
  Play play = Arena(
      {Placing({At(3, 2, "monster = 'shrieker'"), At(15, 2, "monster = 'newt', asleep = true")}),
       Force("base.behave:worm", face)});
  WaitFor(play, "monsters.shrieks");
  CHECK(play.Number("newt.asleep") == 0);
  CHECK(play.Number("count(purple_worm)") == (face == 1 ? 1 : 0));
}

TEST_CASE("A sleeper wakes for a fight close by, and for nothing less", "[base.behave]") {
  const auto sleeps = [](int x, const std::string& other, int face) {
    return Arena({Placing({At(x, 2, "monster = 'newt', asleep = true"), At(1, 2, other)}),
                  Force("base.behave:wake", face)})
               .Run("wait 3")
               .Number("newt.asleep") == 1;
  };
  CHECK_FALSE(sleeps(5, "monster = 'jackal'", 1));
  CHECK(sleeps(5, "monster = 'jackal'", 2));
  CHECK(sleeps(6, "monster = 'jackal'", 1));
  CHECK(sleeps(3, "item = 'apple'", 1));
}

}  // namespace
}  // namespace yendor::test
