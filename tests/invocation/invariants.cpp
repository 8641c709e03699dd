// The audit of the invocation notices each of its invariants broken by hand.
#include "audit/families.h"
#include "invocation/scenes.h"

namespace yendor::test {

using Catch::Contains;

TEST_CASE("The audit bounds the relics, and ties the stair to the rite", "[invoke.candles]") {
  Game game = Play(kOnTheSquare).Run("apply candelabrum").game();
  Item& candelabrum = game.hero.pack[0];
  Item& bell = game.hero.pack[1];
  std::string fault;
  SECTION("eight candles") {
    candelabrum.candles = 8;
    fault = "0 to 7";
  }
  SECTION("a flame with no fuel") {
    candelabrum.fuel = 0;
    fault = "without candles or fuel";
  }
  SECTION("a ring that outlasts the flame") {
    game.invocation = {.rung_on = 1, .lit_since_ring = true};
    candelabrum.lit = false;
    fault = "outlasts the flame";
  }
  SECTION("six charges") {
    bell.charges = 6;
    fault = "0 to 5";
  }
  SECTION("the Bell in a bag") {
    bell.place.holder = Holder::kContainer;
    fault = "container";
  }
  SECTION("open, with no stair") {
    game.invocation.open = true;
    fault = "no stair";
  }
  REQUIRE(audit::InvocationState(game) != nullptr);
  CHECK_THAT(audit::InvocationState(game), Contains(fault));
}

TEST_CASE("The audit lets a failed reading change neither map nor relics", "[invoke.failure]") {
  Play play(kOnTheSquare);
  const Game before = play.game();
  Game after = play.Run("read book_of_the_dead").game();
  std::string fault;
  SECTION("terrain") {
    after.level.terrain[after.hero.at] = Terrain::kWater;
    fault = "changed the terrain";
  }
  SECTION("a relic") {
    after.hero.pack.Remove(after.hero.pack[0]);
    fault = "destroyed a relic";
  }
  SECTION("the stair") {
    after.invocation.open = true;
    fault = "exactly when a reading succeeded";
  }
  REQUIRE(audit::InvocationStep({before, play.log(), after}) != nullptr);
  CHECK_THAT(audit::InvocationStep({before, play.log(), after}), Contains(fault));
}

TEST_CASE("The audit lets a reading succeed only soon after a ring", "[invoke.window]") {
  Play play(kOnTheSquare);
  Game before = play.Run("apply candelabrum; apply bell_of_opening; wait 2").game();
  const Game after = play.Run("read book_of_the_dead; expect invoke.success").game();
  REQUIRE(audit::InvocationStep({before, play.log(), after}) == nullptr);
  SECTION("too late") { --before.invocation.rung_on; }
  SECTION("out of order") { before.invocation.lit_since_ring = false; }
  CHECK(audit::InvocationStep({before, play.log(), after}) != nullptr);
}

}  // namespace yendor::test
