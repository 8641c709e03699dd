#include "support/play.h"

namespace yendor::test {
namespace {

Play AtGate(const std::string& changes = "") {
  return Play(R"(
level = "castle"
map = '''
..}|..
.@}B..
..}|..
'''
legend.B = "raised_drawbridge"
hero.hp = 500
hero.items = ["wand_of_opening", "wand_of_striking", "wand_of_digging", "key"]
)",
              changes);
}

}  // namespace

TEST_CASE("A raised drawbridge is a wall to anything but magic", "[base.doors]") {
  Play play = AtGate("hero.levitating = 100");
  play.Run("move e");
  const int64_t before_gate = play.Number("hero.x");
  play.Run("move e; open e; apply key e; expect count(raised_drawbridge) == 1");
  CHECK(play.Number("hero.x") == before_gate);
}

TEST_CASE("Opening lowers a drawbridge, and the hero walks in", "[base.doors]") {
  Play play = AtGate();
  const int64_t bank = play.Number("hero.x");
  CHECK(play.Run("zap wand_of_opening e").Said("castle.bridge_lowers"));
  play.Run("expect count(lowered_drawbridge) == 1 and count(water) == 2; move e 3");
  CHECK(play.Number("hero.x") == bank + 3);
  play.Run("expect fired(base.water) == 0");
}

TEST_CASE("A lowered drawbridge pushes an eel aside", "[base.doors]") {
  AtGate("place = [{ at = [2, 1], monster = 'giant_eel', asleep = true }]")
      .Run("zap wand_of_opening e; expect count(giant_eel) == 1 and giant_eel.y != hero.y");
}

TEST_CASE("Striking leaves an open gateway and no bridge", "[base.doors]") {
  Play play = AtGate();
  if (GENERATE(false, true)) play.Run("zap wand_of_opening e");
  CHECK(play.Run("zap wand_of_striking e").Said("castle.bridge_wrecked"));
  CHECK(play.Terrain() == "..}|..\n..}'..\n..}|..\n");
}

TEST_CASE("Whoever is on a wrecked drawbridge falls in", "[base.doors][base.water]") {
  const std::string wand = GENERATE("wand_of_striking", "wand_of_digging");
  AtGate()
      .Run("zap wand_of_opening e; move e; zap " + wand + " down; expect base.water")
      .Run("expect count(water) == 3 and hero.branch == main");
}

}  // namespace yendor::test
