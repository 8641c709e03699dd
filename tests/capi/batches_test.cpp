#include <array>
#include <vector>

#include "host.h"

namespace {

class Batch {
 public:
  explicit Batch(yd_batch_config config) : outcomes(config.games), games_(config.games) {
    config.size = sizeof config;
    yd_batch* batch = nullptr;
    REQUIRE(yd_batch_new(nullptr, &config, &batch, nullptr) == YD_OK);
    batch_.reset(batch);
    glyphs.resize(games_ * YD_ARRAY_MAP);
    masks.resize(games_ * YD_BUTTONS);
  }

  yd_status Step(const std::vector<int64_t>& buttons) {
    const yd_arrays arrays{
        .size = sizeof arrays, .glyphs = glyphs.data(), .action_mask = masks.data()};
    return yd_batch_step(batch_.get(), buttons.data(), &arrays, outcomes.data(), nullptr);
  }

  GamePointer Game(size_t index) const {
    yd_game* game = nullptr;
    REQUIRE(yd_batch_clone_game(batch_.get(), index, &game, nullptr) == YD_OK);
    return {game, yd_game_free};
  }

  yd_batch* get() const { return batch_.get(); }

  std::vector<int16_t> glyphs;
  std::vector<int8_t> masks;
  std::vector<yd_outcome> outcomes;

 private:
  size_t games_;
  std::unique_ptr<yd_batch, decltype(&yd_batch_free)> batch_{nullptr, yd_batch_free};
};

ScenarioPointer Parse(std::string_view text) {
  yd_scenario* scenario = nullptr;
  REQUIRE(yd_scenario_parse(nullptr, Text(text), {}, &scenario, nullptr) == YD_OK);
  return {scenario, yd_scenario_free};
}

TEST_CASE("A batch gives the same results on any number of threads") {
  constexpr uint32_t kGames = 13;
  const ScenarioPointer deep = Parse("depth = 12\ngoal = 'hero.level > 1'");
  const yd_scenario* scenario = GENERATE(false, true) ? deep.get() : nullptr;
  Batch alone({.games = kGames, .step_limit = 90, .scenario = scenario});
  Batch shared(
      {.games = kGames, .threads = GENERATE(2U, 5U, 64U), .step_limit = 90, .scenario = scenario});
  std::vector<int64_t> buttons(kGames);
  uint32_t noise = 1;
  for (int step = 0; step < 300; ++step) {
    for (int64_t& button : buttons) {
      noise = noise * 1664525 + 1013904223;
      button = (noise >> 16) % (step % 4 == 0 ? int{YD_BUTTONS} : 9);
    }
    REQUIRE(alone.Step(buttons) == YD_OK);
    REQUIRE(shared.Step(buttons) == YD_OK);
    REQUIRE((alone.glyphs == shared.glyphs && alone.masks == shared.masks));
  }
  for (size_t index = 0; index < kGames; ++index) {
    CHECK(alone.outcomes[index].seed != index);
    CHECK(Hash(alone.Game(index)) == Hash(shared.Game(index)));
  }
}

TEST_CASE("Games play the same among thousands, which are fetched ahead, as among few") {
  constexpr uint32_t kMany = 1100;
  Batch many({.games = kMany});
  Batch few({.games = 2});
  std::vector<GamePointer> apart;
  for (size_t index = 0; index < kMany; ++index) apart.push_back(many.Game(index));
  for (int64_t button = 1; button <= 8; ++button) {
    REQUIRE(many.Step(std::vector(kMany, button)) == YD_OK);
    REQUIRE(few.Step(std::vector(2, button)) == YD_OK);
    for (const GamePointer& game : apart) yd_game_press(game.get(), button, nullptr);
  }
  CHECK(Hash(many.Game(1)) == Hash(few.Game(1)));
  CHECK(Hash(apart[1]) == Hash(few.Game(1)));
}

TEST_CASE("An episode is the game of its seed, and the next starts on the step after its end") {
  Batch batch({.games = 2, .step_limit = 2});
  const std::array<uint64_t, 2> seeds{7, 8};
  REQUIRE(yd_batch_reset(batch.get(), seeds.data(), nullptr, nullptr, nullptr) == YD_OK);
  const GamePointer game = NewGame(8);
  for (const int ending : {YD_ENDING_NONE, YD_ENDING_STEP_LIMIT}) {
    REQUIRE(batch.Step({0, 0}) == YD_OK);
    REQUIRE(Do(game, {.verb = YD_VERB_WAIT}) == YD_OK);
    CHECK(batch.outcomes[1].ending == ending);
    CHECK(Hash(batch.Game(1)) == Hash(game));
  }
  REQUIRE(batch.Step({1, 1}) == YD_OK);
  CHECK(batch.outcomes[1].ending == YD_ENDING_NONE);
  CHECK(Hash(batch.Game(1)) == Hash(NewGame(batch.outcomes[1].seed)));
}

TEST_CASE("A batch with one bad button steps no game") {
  Batch batch({.games = 2});
  CHECK(batch.Step({0, YD_BUTTONS}) == YD_INVALID_ARGUMENT);
  CHECK(Hash(batch.Game(0)) == Hash(NewGame(0)));
}

TEST_CASE("The reward is the change in score, or else is for the goal") {
  const std::string situation =
      "map = '@L'\nplace = [{ at = '@', item = 'gold', count = 30 }]\nhero.hp = 1\n";
  const int64_t pickup = YD_BUTTON_FIRST_VERB + 1;
  const bool has_goal = GENERATE(false, true);
  Batch batch({.games = 2,
               .scenario = Parse(situation + (has_goal ? "goal = 'hero.gold > 0'" : "")).get()});
  REQUIRE(batch.Step({pickup, YD_BUTTON_GOLD}) == YD_OK);
  CHECK(batch.outcomes[0].rejected == 0);
  CHECK(batch.outcomes[1].rejected == 1);
  REQUIRE(batch.Step({YD_BUTTON_NONE, YD_DIRECTION_E}) == YD_OK);
  CHECK(batch.outcomes[0].reward == (has_goal ? 1 : 30));
  CHECK(batch.outcomes[0].ending == (has_goal ? YD_ENDING_GOAL : YD_ENDING_NONE));
  CHECK(batch.outcomes[1].reward == (has_goal ? -1 : 0));
  CHECK(batch.outcomes[1].ending == YD_ENDING_GAME_OVER);
  CHECK(batch.outcomes[1].status == YD_GAME_DIED);
}

TEST_CASE("Episodes start from reseeded copies of the games given") {
  const std::array games{NewGame(100), AtTheGuardsQuestion()};
  const std::array<const yd_game*, 2> starts{games[0].get(), games[1].get()};
  const Batch batch({.games = 4, .starts = starts.data(), .start_count = starts.size()});
  REQUIRE(yd_game_reseed(games[1].get(), 3, nullptr) == YD_OK);
  CHECK(Hash(batch.Game(3)) == Hash(games[1]));
}

}  // namespace
