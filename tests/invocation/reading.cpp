// Reading the Book: when the stair opens, and what happens when it does not.
#include "invocation/scenes.h"
#include "world/items.h"

namespace yendor::test {

TEST_CASE("Candelabrum, Bell and Book open the stair, and are kept", "[invoke.success]") {
  const std::string buc = GENERATE("buc = 'uncursed'", "buc = 'blessed'");
  Play(kOnTheSquare, Relics{.candelabrum = "candles = 7, " + buc, .bell = buc, .book = buc}.Toml())
      .Run("expect count(down_stair) == 0")
      .Run(kWholeRite)
      .Run(R"(expect invoke.success
              expect not invoke.failure
              expect not invoke.raise
              expect count(down_stair) == 1 and game.turn == 5
              expect candelabrum.carried == 1 and candelabrum.candles == 7 and candelabrum.lit == 1
              expect bell_of_opening.carried == 1 and book_of_the_dead.carried == 1
              down
              expect level.special == sanctum)");
}

TEST_CASE("The flame must be lit before the ring, and stay lit",
          "[invoke.order][option.invoke_order]") {
  const std::string script =
      GENERATE("apply bell_of_opening; apply candelabrum",
               "apply candelabrum; apply bell_of_opening; apply candelabrum; apply candelabrum");
  Play(kOnTheSquare).Run(script).Run(R"(read book_of_the_dead
                                        expect invoke.order
                                        expect invoke.raise
                                        expect invocation.open == 0)");
  Play(kOnTheSquare, "options.invoke_order = 'nethack'")
      .Run(script)
      .Run("read book_of_the_dead; expect invoke.success; expect not invoke.order");
}

TEST_CASE("The seventh candle must be burning before the ring", "[invoke.order]") {
  const Play six(kOnTheSquare,
                 Relics{.candelabrum = "candles = 6", .others = "{ item = 'wax_candle' }"}.Toml());
  Play(six)
      .Run("apply candelabrum; apply bell_of_opening; apply wax_candle")
      .Run("read book_of_the_dead; expect invoke.failure");
  Play(six)
      .Run("apply candelabrum; apply wax_candle; apply bell_of_opening")
      .Run("read book_of_the_dead; expect invoke.success");
}

TEST_CASE("The Candelabrum may burn on the floor during the ring", "[invoke.order]") {
  Play(kOnTheSquare)
      .Run("apply candelabrum; drop candelabrum; apply bell_of_opening; pickup")
      .Run("read book_of_the_dead; expect invoke.success");
}

TEST_CASE("A flame that dies during the reading spoils it", "[invoke.order][invoke.candles]") {
  const auto [fuel, open] = GENERATE(table<std::string, int>({{"3", 0}, {"4", 1}}));
  const std::string preset = GENERATE("ruleset = 'guide'", "ruleset = 'nethack'");
  Play play(kOnTheSquare, Relics{.candelabrum = "candles = 7, fuel = " + fuel}.Toml() + preset);
  CHECK(play.Run(kWholeRite).Number("invocation.open") == open);
}

TEST_CASE("Two idle turns after the ring are the most", "[invoke.window][observed]") {
  const int idle = GENERATE(2, 3, 4, 5);
  const std::string preset = GENERATE("ruleset = 'guide'", "ruleset = 'nethack'");
  Play play(kOnTheSquare, preset);
  play.Run("apply candelabrum; apply bell_of_opening; wait " + std::to_string(idle));
  play.Run("read book_of_the_dead")
      .Run(idle == 2 ? "expect invoke.success" : "expect invoke.raise");
  CHECK(play.Number("invocation.open") == (idle == 2 ? 1 : 0));
}

TEST_CASE("The window runs from the latest ring, and allows a step away", "[invoke.window]") {
  Play(kOnTheSquare)
      .Run("apply candelabrum; apply bell_of_opening; wait 2; apply bell_of_opening")
      .Run("move e; move w; read book_of_the_dead; expect invoke.success");
}

TEST_CASE("A fast hero's window is counted in turns, not actions", "[invoke.window]") {
  const auto [gap, open] = GENERATE(table<int, int>({{3, 1}, {4, 0}}));
  Play play(kOnTheSquare, "hero.properties = ['very_fast']");
  play.Run("apply candelabrum; apply bell_of_opening");
  const int64_t start_on = play.Number("invocation.rung_on") + gap;
  while (play.Number("game.turn") < start_on) play.Run("wait");
  CHECK(play.Run("read book_of_the_dead").Number("invocation.open") == open);
}

TEST_CASE("An interrupted reading is no attempt", "[invoke.window]") {
  Play(kOnTheSquare, R"(place = [{ at = "@", trap = "vibrating_square" },
                                 { at = [9, 6], monster = "jackal" }])")
      .Run(kWholeRite)
      .Run(R"(expect not invoke.success
              expect not invoke.failure
              expect not invoke.raise
              expect game.turn == 4)");
}

TEST_CASE("A blind hero cannot read, and a confused one wastes a turn", "[invoke.book]") {
  const auto [status, turn] =
      GENERATE(table<std::string, int>({{"hero.blind = 50", 3}, {"hero.confused = 50", 4}}));
  Play play(kOnTheSquare, status);
  play.Run(kWholeRite).Run("expect invoke.book; expect not invoke.failure");
  CHECK(play.Number("invocation.open") == 0);
  CHECK(play.Number("game.turn") == turn);
}

TEST_CASE("Which failures raise the dead", "[invoke.failure][option.invoke_failure]") {
  const std::string light = "apply candelabrum; ";
  const std::string both = light + "apply bell_of_opening; ";
  const std::string cursed = "buc = 'cursed'";
  const std::string cursed_alight = "lit = true, buc = 'cursed', candles = ";
  struct Failure {
    const char* name;
    Relics relics;
    std::string script;
    bool forgiven;
  };
  for (const Failure& failure : std::vector<Failure>{
           {"no ring", {}, light, false},
           {"no flame", {}, "apply bell_of_opening; ", false},
           {"six candles", {.candelabrum = "candles = 6"}, both, false},
           {"cursed and unlit", {.candelabrum = "candles = 7, " + cursed}, both, false},
           {"cursed, six lit", {.candelabrum = cursed_alight + "6"}, "", false},
           {"cursed Bell, unprimed", {.bell = "charges = 0, " + cursed}, both, false},
           {"cursed, seven lit", {.candelabrum = cursed_alight + "7"}, "", true},
           {"cursed Book", {.book = cursed}, both, true},
           {"Bell dropped", {}, both + "drop bell_of_opening; ", true},
           {"Candelabrum dropped", {}, both + "drop candelabrum; ", true},
       }) {
    INFO(failure.name);
    const std::string script = failure.script + "read book_of_the_dead; expect invoke.failure";
    Play(kOnTheSquare, failure.relics.Toml()).Run(script).Run("expect invoke.raise");
    Play(kOnTheSquare, failure.relics.Toml() + "options.invoke_failure = 'nethack'")
        .Run(script)
        .Run(failure.forgiven ? "expect not invoke.raise" : "expect invoke.raise");
  }
}

TEST_CASE("A Bell cursed after it primed spoils the reading", "[invoke.failure]") {
  const auto [preset, raising] = GENERATE(table<std::string, std::string>(
      {{"guide", "expect invoke.raise"}, {"nethack", "expect not invoke.raise"}}));
  const Relics relics{.others = "{ item = 'potion_of_water', buc = 'cursed' }"};
  Play(kOnTheSquare, relics.Toml() + "ruleset = '" + preset + "'")
      .Run("apply candelabrum; apply bell_of_opening; dip bell_of_opening in potion_of_water")
      .Run("read book_of_the_dead; expect invoke.failure")
      .Run(raising);
}

TEST_CASE("A failure changes no terrain, and the hero may try again", "[invoke.failure]") {
  Play play(kOnTheSquare, "genocided = ['human_zombie']");
  const std::string terrain = play.Terrain();
  CHECK(play.Run("read book_of_the_dead; expect invoke.raise").Terrain() == terrain);
  play.Run(kWholeRite).Run("expect invoke.success");
}

TEST_CASE("Off the square the Book acts by its blessing or curse", "[invoke.elsewhere]") {
  const std::string company = R"(place = [
    { at = [3, 3], monster = "human_zombie", tag = "undead", frozen = 99 },
    { at = [4, 3], monster = "jackal", frozen = 99 }])";
  const auto read = [&](const std::string& buc) {
    Play play(kOnTheSquare, Relics{.book = "buc = '" + buc + "'"}.Toml() + company);
    return play.Run(kWholeRite).Run("expect invoke.elsewhere; expect not invoke.failure");
  };
  read("cursed").Run("expect invoke.raise; expect undead.hostile == 1");
  read("uncursed").Run("expect not invoke.raise; expect undead.hostile == 1");
  read("blessed").Run(
      "expect not invoke.raise; expect undead.peaceful == 1 and jackal.hostile == 1");
}

TEST_CASE("A blessed Book leaves alone the undead that the hero cannot see", "[invoke.elsewhere]") {
  Play(kOnTheSquare, Relics{.book = "buc = 'blessed'"}.Toml() + R"(
    dark = true
    place = [{ at = [1, 1], monster = "wraith", frozen = 99 }])")
      .Run("read book_of_the_dead; expect wraith.hostile == 1");
}

TEST_CASE("Once the stair is open the rite is not repeated", "[invoke.elsewhere]") {
  Play(kOnTheSquare).Run(kWholeRite).Run(R"(apply bell_of_opening
                                            expect not invoke.bell.primes
                                            read book_of_the_dead
                                            expect invoke.elsewhere
                                            expect not invoke.terrain)");
}

TEST_CASE("In the real game either order opens the stair", "[observed]") {
  const std::string script = GENERATE("apply candelabrum; apply bell_of_opening",
                                      "apply bell_of_opening; apply candelabrum");
  Play(kOnTheSquare, "ruleset = 'nethack'")
      .Run(script)
      .Run("read book_of_the_dead; expect count(down_stair) == 1 and bell_of_opening.charges == 2");
}

TEST_CASE("In the real game no ring raises the dead, and no Bell does nothing", "[observed]") {
  const Play lit = Play(kOnTheSquare, "ruleset = 'nethack'").Run("apply candelabrum");
  Play(lit).Run("read book_of_the_dead; expect count(human_zombie) > 0");
  Play(lit)
      .Run("apply bell_of_opening; drop bell_of_opening; read book_of_the_dead")
      .Run("expect count(human_zombie) == 0 and count(down_stair) == 0");
}

TEST_CASE("In the real game the Bell will not go in a sack", "[observed]") {
  Play(kOnTheSquare, Relics{.others = "{ item = 'sack' }"}.Toml() + "ruleset = 'nethack'")
      .Run("put bell_of_opening in sack; expect bell_of_opening.holder == hero");
}

TEST_CASE("The game makes the Book cursed", "[invoke.book]") {
  Play play("map = '@'");
  EventLog log;
  Turn turn(play.game(), log);
  CHECK(NewItem(turn, ItemKind::kBookOfTheDead).cursed());
}

}  // namespace yendor::test
