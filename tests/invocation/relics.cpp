// The Candelabrum and the Bell, each by itself.
#include "invocation/scenes.h"

namespace yendor::test {

TEST_CASE("The Candelabrum takes seven candles, and the rest stay in the pack",
          "[invoke.candles]") {
  Play play(kOnTheSquare,
            "hero.items = [{ item = 'candelabrum' }, { item = 'wax_candle', count = 9 }]");
  play.Run(R"(expect candelabrum.candles == 0
              apply wax_candle
              expect invoke.candles
              expect candelabrum.candles == 7 and candelabrum.fuel == 400
              expect count(wax_candle) == 2 and game.turn == 2
              apply wax_candle
              expect candelabrum.candles == 7 and count(wax_candle) == 2 and game.turn == 2)");
}

TEST_CASE("The shortest candle sets the fuel, in either order", "[invoke.candles]") {
  const std::string script =
      GENERATE("apply wax_candle; apply tallow_candle", "apply tallow_candle; apply wax_candle");
  Play(kOnTheSquare, R"(hero.items = [{ item = 'candelabrum' }, { item = 'wax_candle', count = 3 },
                                      { item = 'tallow_candle', count = 2 }])")
      .Run(script)
      .Run("expect candelabrum.candles == 5 and candelabrum.fuel == 200");
}

TEST_CASE("When the fuel runs out the candles are gone, carried or not", "[invoke.candles]") {
  const std::string second_action = GENERATE("wait", "drop candelabrum");
  Play(kOnTheSquare, Relics{.candelabrum = "candles = 7, fuel = 4"}.Toml())
      .Run("apply candelabrum")
      .Run(second_action)
      .Run(R"(wait
              expect candelabrum.fuel == 1 and candelabrum.lit == 1
              wait
              expect invoke.candles
              expect candelabrum.candles == 0 and candelabrum.lit == 0)");
}

TEST_CASE("Applying the Candelabrum toggles its flame", "[invoke.light]") {
  Play(kOnTheSquare).Run(R"(apply candelabrum
                            expect invoke.light
                            expect candelabrum.lit == 1 and candelabrum.fuel == 399
                            apply candelabrum
                            wait 5
                            expect candelabrum.lit == 0 and candelabrum.fuel == 399)");
}

TEST_CASE("An empty or cursed Candelabrum will not light", "[invoke.light]") {
  const std::string keys = GENERATE("candles = 0", "candles = 7, buc = 'cursed'");
  Play(kOnTheSquare, Relics{.candelabrum = keys}.Toml())
      .Run("apply candelabrum; expect invoke.light; expect candelabrum.lit == 0");
}

TEST_CASE("Lighting it off the square halves the fuel, rounding up", "[invoke.light]") {
  // The turn of the lighting then burns 1.
  Play(kOnTheSquare, Relics{.candelabrum = "candles = 7, fuel = 101"}.Toml())
      .Run("move e; apply candelabrum; expect candelabrum.fuel == 50")
      .Run("move w; apply bell_of_opening; read book_of_the_dead; expect invoke.success");
}

TEST_CASE("Every ring spends a charge while there is one", "[invoke.bell.charges]") {
  Play(kOnTheSquare).Run(R"(expect bell_of_opening.charges == 3
                            apply bell_of_opening
                            expect bell_of_opening.charges == 2
                            move e
                            apply bell_of_opening
                            expect invoke.bell.charges
                            apply bell_of_opening
                            expect bell_of_opening.charges == 0
                            apply bell_of_opening
                            expect bell_of_opening.charges == 0)");
}

TEST_CASE("Charging the Bell adds 1, or 1d3 if blessed, up to 5", "[invoke.bell.charges]") {
  const auto [before, buc, roll, after] = GENERATE(table<int, std::string, int, int>({
      {0, "uncursed", 3, 1},
      {5, "uncursed", 3, 5},
      {1, "blessed", 1, 2},
      {1, "blessed", 3, 4},
      {4, "blessed", 3, 5},
      {4, "cursed", 3, 0},
  }));
  const Relics relics{.bell = "charges = " + std::to_string(before),
                      .others = "{ item = 'scroll_of_charging', buc = '" + buc + "' }"};
  Play play(kOnTheSquare, relics.Toml() + "force.'invoke.bell.charges' = " + std::to_string(roll));
  play.Run("read scroll_of_charging; answer bell_of_opening");
  CHECK(play.Number("bell_of_opening.charges") == after);
}

TEST_CASE("Only a charged ring on the square, with no curse, primes", "[invoke.bell.primes]") {
  const auto [bell, step, primes] = GENERATE(table<std::string, std::string, int>({
      {"charges = 1", "wait", 1},
      {"buc = 'blessed'", "wait", 1},
      {"charges = 0", "wait", 0},
      {"buc = 'cursed'", "wait", 0},
      {"charges = 3", "move e", 0},
  }));
  Play play(kOnTheSquare, Relics{.bell = bell}.Toml());
  play.Run("apply candelabrum").Run(step).Run("apply bell_of_opening");
  CHECK(play.Fired("invoke.bell.primes") == primes);
  play.Run(step == "wait" ? "wait" : "move w").Run("read book_of_the_dead");
  CHECK(play.Number("invocation.open") == primes);
}

TEST_CASE("A ring that does not prime leaves an earlier one standing", "[invoke.bell.primes]") {
  Play(kOnTheSquare, Relics{.bell = "charges = 1"}.Toml())
      .Run("apply candelabrum; apply bell_of_opening; apply bell_of_opening")
      .Run("read book_of_the_dead; expect invoke.success");
}

TEST_CASE("The hero cannot tell a priming ring from any other", "[invoke.bell.primes]") {
  const auto ring = [](const Relics& relics, std::string_view first) {
    return Play(kOnTheSquare, relics.Toml()).Run(first).Run("apply bell_of_opening").HeroEvents();
  };
  const std::vector<std::string> priming = ring({}, "apply candelabrum");
  CHECK(ring({}, "wait") == priming);
  CHECK(ring({.bell = "charges = 0"}, "apply candelabrum") == priming);
  CHECK(ring({.bell = "charges = 0, buc = 'cursed'"}, "apply candelabrum") == priming);
}

TEST_CASE("A cursed Bell calls the undead anywhere, while it has a charge",
          "[invoke.bell.primes]") {
  Play(kOnTheSquare, Relics{.bell = "charges = 1, buc = 'cursed'"}.Toml()).Run(R"(move e
              apply bell_of_opening
              expect invoke.undead
              expect not invoke.raise
              expect count(human_zombie) > 0
              apply bell_of_opening
              expect not invoke.undead)");
}

}  // namespace yendor::test
