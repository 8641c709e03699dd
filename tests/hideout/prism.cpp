// The prismatic room, input by input.
#include "hideout/visit.h"

namespace yendor::test {
namespace {

// In the middle, where green is nw, blue n, indigo ne, violet e, red se and yellow w.
Play Prism() {
  return Play(
      "map = 'x'\nplace = [{ at = 'x', piece = 'part.prism', variant = 1 }]\nstart = "
      "'c'\nhero.items = [{ item = 'prism_wand', name = 'mine' }]");
}

const std::string kShutBlue = "move e 4; move ne; close n; move sw; move w 4; ";

TEST_CASE("All starts shut and dark, and a lantern burns while its door is shut",
          "[prism.state][part.prism]") {
  Prism()
      .Run(
          "expect green + blue + indigo + violet + red + orange + yellow + primed == 0 and "
          "count(secret_door) == 5 and 1.lit == 1")
      .Run(
          "zap 'a' nw; expect 1.lit == 0 and G.terrain == open_door; touch nw; expect 1.lit == 1 "
          "and G.terrain == closed_door");
}

TEST_CASE("Opening appends, primes or mixes", "[prism.open]") {
  Prism()
      .Run("zap 'a' n; zap 'a' nw; zap 'a' n; expect blue == 1 and green == 2 and primed == 0")
      .Run(kShutBlue +
           "zap 'a' n; expect blue == 1 and primed == 2; zap 'a' e; expect indigo == 3 and violet "
           "== 0 and V.terrain == open_door");
  Play outside = Prism();
  StandAt(outside, outside.game().hero.at + Point(-10, 0))
      .Run("touch; expect yellow == 1 and Y.terrain == open_door");
}

TEST_CASE("Priming ends with the next input, or after 3 turns", "[prism.prime]") {
  const Play primed = Prism().Run("zap 'a' n; " + kShutBlue + "zap 'a' n");
  Play(primed).Run("wait 2; zap 'a' e; expect indigo == 2");
  Play(primed).Run("wait 3; zap 'a' e; expect indigo == 0 and violet == 2");
  Play(primed).Run("zap 'a' nw; zap 'a' e; expect indigo == 0");
}

TEST_CASE("A satellite fades 20 turns after its door is shut", "[prism.close]") {
  Prism().Run("zap 'a' n; zap 'a' nw; " + kShutBlue +
              "wait 14; expect blue == 1; wait; expect blue == 0 and green == 1");
}

TEST_CASE("Dousing takes the mix too, and fails whole if the doorway is occupied",
          "[prism.douse][prism.dark]") {
  Play play = Prism().Run("zap 'a' ne; expect indigo == 0; zap 'a' n; " + kShutBlue +
                          "zap 'a' n; zap 'a' e; zap 'a' nw; expect indigo == 2");
  Play(play).Run("touch n; expect blue + indigo == 0 and green == 1");
  play.game().hero.gold = 1;
  play.Run(
      "move e 5; move n 2; drop gold; move s 2; move w 5; touch n; expect blue == 1 and B.terrain "
      "== open_door");
}

TEST_CASE("The wand has 12 charges, and permanent light costs 2", "[prism.wand]") {
  Play play = Lonely("30", "hero.items = ['prism_wand']");
  play.Run(
      "zap prism_wand self; expect prism_wand.charges == 11 and here.lit == 0; wait 20; expect "
      "here.lit == 1");
  play.Run("zap prism_wand n; wait 30; expect prism_wand.charges == 9 and here.lit == 0");
}

}  // namespace
}  // namespace yendor::test
