#include "movement/stage.h"

namespace yendor::test {
namespace {

TEST_CASE("The hero steps in eight directions, and a wall costs no time", "[base.map][base.walk]") {
  Play play(kHall);
  play.Run("move e; move ne; move s; move se; move w; move nw; move n; move sw");
  play.Run("expect hero.x == 1; expect hero.y == 2; expect game.turn == 9");
  play.Run("move w; expect base.map; expect hero.x == 1");
  CHECK(play.Number("game.turn") == 9);
}

TEST_CASE("No step cuts diagonally through a door, but one may through a doorway", "[base.map]") {
  Play door = HallWith("terrain = 'open_door'");
  door.Run("move n; move se; expect hero.x == 1; move s; move e; move ne");
  CHECK(door.Number("hero.x") == 2);
  CHECK(HallWith("terrain = 'doorway'").Run("move n; move se; move ne").Number("hero.x") == 3);
}

TEST_CASE("Walking into a peaceful monster asks first", "[base.walk][base.prompt]") {
  Play play = HallWith("monster = 'watchman', frozen = 99", "force = { 'base.hit.hero' = 'pass' }");
  play.Run("move e; expect game.prompt == confirm_attack");
  CHECK_THAT(play.ErrorOf("wait"), Catch::Contains("prompt is open"));
  CHECK_THAT(play.ErrorOf("answer maybe"), Catch::Contains("yes or no"));
  play.Run("answer No; expect game.turn == 1; expect watchman.peaceful == 1");
  play.Run("move e; answer yes; expect game.turn == 2; expect watchman.hostile == 1");
}

TEST_CASE("A blind hero only bumps into a peaceful monster", "[base.walk]") {
  Play play = HallWith("monster = 'watchman', frozen = 99", "hero.blind = 9");
  CHECK(play.Run("move e; expect game.prompt == none").Said("movement.bumps"));
}

TEST_CASE("The hero swaps places with a pet", "[base.walk]") {
  Play play = HallWith("monster = 'jackal', tame = true, frozen = 99");
  CHECK(play.Run("move e; expect hero.x == 2").Number("jackal.x") == 1);
}

TEST_CASE("One confused move in five strays, and costs the turn even at a wall", "[base.status]") {
  Play play(kHall,
            "hero.confused = 50\nforce = { 'base.status:stray' = [2, 1], 'base.status:direction' = "
            "[3, 3] }");
  play.Run("move e; expect hero.x == 2; move e; expect hero.x == 2; expect hero.y == 3");
  CHECK(play.Run("move e; expect hero.y == 3").Number("game.turn") == 4);
}

TEST_CASE("A helpless hero can only wait, until able to act again", "[base.status]") {
  Play play(kHall, "hero.paralysed = 5");
  CHECK_THAT(play.ErrorOf("move e"), Catch::Contains("helpless"));
  CHECK(play.Run("wait").Number("game.turn") == 6);
}

TEST_CASE("A boulder is pushed until it meets a wall, and fills a pit", "[base.furniture]") {
  Play wall = HallWith("item = 'boulder'");
  CHECK(wall.Run("move e 5; expect hero.x == 4").Number("boulder.x") == 5);
  Play pit(kHall, "place = [{ at = [2, 2], item = 'boulder' }, { at = [3, 2], trap = 'pit' }]");
  CHECK(pit.Run("move e; expect count(boulder) == 0").Number("count(pit)") == 0);
}

TEST_CASE("Doors open, close, lock and burst", "[base.doors]") {
  Play play = HallWith("terrain = 'closed_door'", R"(
hero = { strength = 18, dexterity = 15, constitution = 12, items = [{ item = "key" }] }
force = { "base.doors:kick" = [16, 15] })");
  play.Run("move e; expect count(open_door) == 1; expect hero.x == 1");
  play.Run("close e; apply key e; expect count(locked_door) == 1; open e");
  CHECK(play.Said("movement.door_is_locked"));
  play.Run("kick e; expect count(locked_door) == 1; kick e; expect count(doorway) == 1");
}

TEST_CASE("Searching finds an adjacent secret one time in seven", "[base.doors]") {
  Play play = HallWith("terrain = 'secret_door'", "force = { 'base.doors:search' = [2, 1] }");
  play.Run("search; expect count(secret_door) == 1; search");
  CHECK(play.Number("count(closed_door)") == 1);
}

TEST_CASE("Looking is free, and talking takes a turn", "[base.look][base.chat]") {
  Play play = HallWith("monster = 'watchman', frozen = 99");
  CHECK(play.Run("look watchman; expect game.turn == 1").Said("movement.sees_creature"));
  CHECK(play.Run("chat watchman; expect game.turn == 2").Said("movement.no_reply"));
}

TEST_CASE("A pick-axe takes 8 turns for a square and 20 for a hole", "[base.dig]") {
  Play play(kHall, "hero.items = [{ item = 'pick_axe' }]");
  play.Run("apply pick_axe w; expect game.turn == 9; expect count(doorway) == 1");
  play.Run("apply pick_axe down; expect game.turn == 29");
  CHECK(play.Number("hero.depth") == 7);
}

TEST_CASE("A wand digs 8 to 25 squares", "[base.dig]") {
  const auto corridors = [](const char* reach) {
    Play play(kHall, std::string(
                         "hero.items = [{ item = 'wand_of_digging' }]\nforce.'base.dig:reach' = ") +
                         reach);
    return play.Run("zap wand_of_digging w").Number("count(corridor)");
  };
  CHECK(corridors("'fail'") == 7);
  CHECK(corridors("'pass'") == 24);
}

TEST_CASE("Digging down on a hard floor leaves a pit", "[travel.hardfloor]") {
  const std::string level = GENERATE("valley", "sanctum", "invocation", "fire", "vlad_middle",
                                     "wizard_middle", "minesend");
  Play play("level = '" + level + "'\nmap = '@.'\nhero.items = [{ item = 'wand_of_digging' }]");
  CHECK(play.Run("zap wand_of_digging down; expect travel.hardfloor").Number("count(pit)") == 1);
}

}  // namespace
}  // namespace yendor::test
