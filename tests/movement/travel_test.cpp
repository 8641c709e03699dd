#include "movement/stage.h"

namespace yendor::test {
namespace {

constexpr const char* kAmulet = "hero.items = [{ item = 'amulet_of_yendor' }]\n";

// Steps on a level teleporter with control, and asks for a depth.
Play Jump(const std::string& where, int depth) {
  Play play(
      "map = '@x'\nplace = [{ at = 'x', trap = 'level_teleport_trap' }]\n"
      "hero = { hp = 500, properties = ['teleport_control'] }",
      where);
  return play.Run("move e; answer " + std::to_string(depth));
}

TEST_CASE("Stairs lead both ways, and a level is kept as it was left", "[base.stairs][base.map]") {
  Play play("depth = 3\nmap = '@>'\nhero.gold = 7");
  play.Run("move e; drop gold; down; expect hero.depth == 4; up; expect hero.depth == 3");
  CHECK(play.Run("expect hero.x == 1; pickup").Number("hero.gold") == 7);
  CHECK_THAT(play.ErrorOf("up"), Catch::Contains("no up stair"));
}

TEST_CASE("An adjacent hostile follows with its things, and a sleeper does not", "[base.stairs]") {
  Play play(R"(map = '''
@>a
.b.
'''
hero.hp = 500
place = [
  { at = "a", monster = "soldier", tag = "chaser", items = [{ item = "ruby", tag = "loot" }] },
  { at = "b", monster = "soldier", tag = "sleeper", frozen = 99 },
])");
  play.Run("move e; down; expect count(chaser) == 1; expect count(loot) == 1");
  CHECK(play.Number("count(sleeper)") == 0);
}

TEST_CASE("Level 1's up stair escapes, or with the Amulet leads through the Planes",
          "[dungeon.exit][dungeon.planes.order]") {
  CHECK(Play("map = '@<'").Run("move e; up").Word("game.status") == "escaped");
  CHECK(Play("map = '@<'\nhero.items = [{ item = 'fake_amulet' }]")
            .Run("move e; up")
            .Word("game.status") == "escaped");
  CHECK(Play("map = '@<'\nhero.hp = 5000", kAmulet).Run("move e; up").Word("level.special") ==
        "earth");
}

TEST_CASE("The Planes' portals need the Amulet", "[plane.portal.use][dungeon.planes.order]") {
  const auto [from, to] = GENERATE(table<std::string, std::string>(
      {{"earth", "air"}, {"air", "fire"}, {"fire", "water"}, {"water", "astral"}}));
  const std::string plane =
      "level = '" + from +
      "'\nmap = '@x'\nhero.hp = 5000\nplace = [{ at = 'x', trap = 'magic_portal' }]";
  CHECK(Play(plane).Run("move e; expect plane.portal.use").Word("level.special") == from);
  CHECK(Play(plane, kAmulet).Run("move e").Word("level.special") == to);
}

TEST_CASE("A fall from the Castle ends in the Valley", "[travel.castle.link]") {
  Play play(
      "level = 'castle'\nmap = '@x'\nhero.hp = 500\nplace = [{ at = 'x', trap = 'trapdoor' }]");
  CHECK(play.Run("move e; expect travel.castle.link").Word("level.special") == "valley");
}

TEST_CASE("Level teleport fizzles one time in five, or goes to another depth",
          "[travel.levelport]") {
  const auto depth_after = [](const std::string& force) {
    return HallWith("trap = 'level_teleport_trap'", "force = { " + force + " }")
        .Run("move e")
        .Number("hero.depth");
  };
  CHECK(depth_after("'travel.levelport:fizzle' = 1") == 6);
  CHECK(depth_after("'travel.levelport:fizzle' = 2, 'travel.levelport:depth' = 'fail'") == 1);
  CHECK(depth_after("'travel.levelport:fizzle' = 2, 'travel.levelport:depth' = 6") == 7);
  CHECK(depth_after("'travel.levelport:fizzle' = 2, 'travel.levelport:depth' = 'pass'") == 9);
}

TEST_CASE("Level teleport is clamped to its branch, or enters the parent", "[travel.levelport]") {
  CHECK(Jump("level = 'minetown'", 99).Word("level.special") == "minesend");
  CHECK(Jump("level = 'minetown'", 1).Word("hero.branch") == "main");
  CHECK(Jump("level = 'quest_goal'", 1).Word("level.special") == "quest_home");
  CHECK(Jump("level = 'orcus'", 99).Word("level.special") == "invocation");
}

TEST_CASE("Level teleport does not cross the Valley", "[travel.valley][option.valley_barrier]") {
  CHECK(Jump("depth = 5", 99).Word("level.special") == "valley");
  CHECK(Jump("level = 'orcus'", 1).Word("level.special") == "valley");
  CHECK(Jump("level = 'valley'", 1).Number("hero.depth") == 1);
  CHECK(Jump("level = 'orcus'\noptions.valley_barrier = 'nethack'", 1).Number("hero.depth") == 1);
}

TEST_CASE("The Amulet, Ludios and the Planes block level teleport", "[travel.levelport.block]") {
  const std::string where =
      GENERATE(as<std::string>{}, kAmulet, "level = 'ludios'", "level = 'air'");
  Play play("map = '@x'\nplace = [{ at = 'x', trap = 'level_teleport_trap' }]", where);
  CHECK(play.Run("move e; expect not base.stairs").Fired("travel.levelport.block") == 1);
}

}  // namespace
}  // namespace yendor::test
