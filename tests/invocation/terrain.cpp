// The vibrating square, and what the invocation makes of the ground around it.
#include <algorithm>

#include "invocation/scenes.h"
#include "state/game.h"

namespace yendor::test {
namespace {

// The rite, performed among these things. The square is at [8, 6].
Play RiteAmong(const std::string& things) {
  Play play(kOnTheSquare, "place = [{ at = '@', trap = 'vibrating_square' }, " + things + "]");
  return play.Run(kWholeRite).Run("expect invoke.terrain");
}

}  // namespace

TEST_CASE("Only a step on the square finds it", "[invoke.square]") {
  Play play(kOnTheSquare, "place = [{ at = [9, 6], trap = 'vibrating_square' }]");
  const std::string view = play.HeroView();
  CHECK(play.Run("search 60; expect fired(invoke.square) == 0").HeroView() == view);
  CHECK(play.Run("move e; expect invoke.square; move w").HeroView() != view);
}

TEST_CASE("The generated level has one hidden square and no way down", "[invoke.square]") {
  Play play("level = 'invocation'\nseed = " + std::to_string(GENERATE(1, 2, 3)));
  play.Run("expect count(vibrating_square) == 1 and count(down_stair) == 0");
  const Game& game = play.game();
  CHECK(game.level.id.branch == Branch::kGehennom);
  CHECK(game.level.id.number == game.layout.branches[Branch::kGehennom].length - 1);
  CHECK_FALSE(std::ranges::find(game.level.traps, TrapKind::kVibratingSquare, &Trap::kind)->seen);
}

TEST_CASE("The rings of fire, floor, moat and floor cut through walls",
          "[invoke.terrain][observed]") {
  Play play(kOnTheSquare, R"(ruleset = "nethack"
map = '''
---------------
|-------------|
|-------------|
|-------------|
|-------------|
|-------------|
|------@------|
|-------------|
|-------------|
|-------------|
|-------------|
|-------------|
---------------
''')");
  CHECK(play.Run(kWholeRite).Terrain() == R"(---------------
|.............|
|.}}}}}}}}}}}.|
|.}}}}}}}}}}}.|
|.}}.......}}.|
|.}}..^^^..}}.|
|.}}..^>^..}}.|
|.}}..^^^..}}.|
|.}}.......}}.|
|.}}}}}}}}}}}.|
|.}}}}}}}}}}}.|
|.............|
---------------
)");
  CHECK(play.Number("count(fire_trap)") == 8);
  CHECK(std::ranges::all_of(play.game().level.traps, &Trap::seen));
}

TEST_CASE("The edge of the map clips the rings", "[invoke.terrain]") {
  // A map of 21 rows, with the square in row 2: of the moat, two rows of 11 are lost.
  std::string map = "map = '''\n---\n|.|\n|@|\n";
  for (int row = 3; row < 21; ++row) map += "---\n";
  Play(kOnTheSquare, map + "'''")
      .Run(kWholeRite)
      .Run("expect count(water) == 42 and count(fire_trap) == 8");
}

TEST_CASE("Traps, boulders and furniture go, but only within the rings", "[invoke.terrain]") {
  RiteAmong(R"({ at = [2, 1], trap = "pit" }, { at = [1, 1], trap = "bear_trap" },
               { at = [9, 6], trap = "dart_trap" }, { at = [4, 6], item = "boulder" },
               { at = [14, 11], item = "boulder" }, { at = [15, 11], item = "boulder" },
               { at = [6, 6], altar = "moloch" }, { at = [6, 5], terrain = "fountain" })")
      .Run(R"(expect count(pit) == 0 and count(dart_trap) == 0 and count(bear_trap) == 1
              expect count(boulder) == 1 and boulder.x == 15 and count(water) == 64
              expect count(altar) == 0 and count(fountain) == 0)");
}

TEST_CASE("A stair survives, even in the moat", "[invoke.terrain]") {
  RiteAmong("{ at = [4, 6], terrain = 'up_stair' }")
      .Run("expect count(up_stair) == 1 and count(water) == 63");
}

TEST_CASE("A trapped hero is freed", "[invoke.terrain]") {
  Play(kOnTheSquare, "hero.trapped = 50").Run(kWholeRite).Run("expect hero.trapped == 0");
}

TEST_CASE("Items leave the moat for the nearest dry square", "[invoke.terrain]") {
  RiteAmong("{ at = [4, 6], item = 'dagger' }, { at = [3, 6], item = 'scroll_of_identify' }")
      .Run("expect dagger.x == 5 and dagger.y == 6")
      .Run("expect scroll_of_identify.x == 2 and scroll_of_identify.y == 6");
}

TEST_CASE("Monsters meet the new terrain, at no cost to the hero", "[invoke.terrain]") {
  RiteAmong(
      R"({ at = [4, 6], monster = "gnome", hostile = false, frozen = 99, items = [{ item = "axe" }] },
               { at = [4, 5], monster = "killer_bee", frozen = 99 },
               { at = [9, 6], monster = "troll", hp = 50, frozen = 99 })")
      .Run(R"(expect count(gnome) == 0 and axe.x == 5
              expect killer_bee.x == 4 and troll.hp < 50
              expect hero.record == 0 and hero.luck == 0)");
}

TEST_CASE("The stair is still there after a visit to the Sanctum", "[invoke.terrain]") {
  Play(kOnTheSquare)
      .Run(kWholeRite)
      .Run("down; up; expect level.special == invocation and hero.x == 8 and hero.y == 6");
}

TEST_CASE("A game that starts in the Sanctum has been through the invocation", "[invoke.square]") {
  Play("level = 'sanctum'\nmap = '@<'")
      .Run("move e; up; expect level.special == invocation")
      .Run("expect count(down_stair) == 1 and count(vibrating_square) == 0");
}

}  // namespace yendor::test
