// What a client can learn of the hero's sight, items and assistance.
#include <algorithm>
#include <array>

#include "host.h"

namespace {

TEST_CASE("Sight covers a lit room, and only the next squares of a dark one") {
  const auto count_seen = [](const std::string& dark) {
    const GamePointer game = Start(dark + "\nmap = '''\n------\n|@...|\n------\n'''");
    std::array<uint8_t, YD_SQUARES> in_sight{};
    yd_observation observation{.size = sizeof observation, .in_sight = in_sight.data()};
    REQUIRE(yd_game_observe(game.get(), &observation, nullptr) == YD_OK);
    return std::ranges::count(in_sight, 1);
  };
  CHECK(count_seen("") == 18);
  CHECK(count_seen("dark = true") == 9);
}

TEST_CASE("An item's facts are those that the view knows") {
  const GamePointer game = Start(R"(hero.items = [
    { item = "wand_of_fire", charges = 5 }, { item = "corpse", species = "lizard" }])");
  const auto facts_of = [&](yd_view view, char letter) {
    yd_item_facts facts{.size = sizeof facts};
    REQUIRE(yd_game_item_facts(game.get(), view, letter, &facts, nullptr) == YD_OK);
    return std::string(facts.kind) + "/" + facts.species + "/" + std::to_string(facts.charges);
  };
  CHECK(facts_of(YD_VIEW_HERO, 'a') == "//0");
  CHECK(facts_of(YD_VIEW_ALL_SEEING, 'a') == "wand_of_fire//5");
  CHECK(facts_of(YD_VIEW_HERO, 'b') == "corpse/lizard/0");
  yd_item_facts facts{.size = sizeof facts};
  CHECK(yd_game_item_facts(game.get(), YD_VIEW_HERO, 'c', &facts, nullptr) == YD_REJECTED);
}

TEST_CASE("A game is marked as assisted, and so is its save") {
  const uint32_t assisted = GENERATE(0U, 1U);
  const GamePointer game = NewGame(1);
  const yd_game_config config{.size = sizeof config, .assisted = assisted};
  REQUIRE(yd_game_restart(game.get(), &config, nullptr) == YD_OK);
  const GamePointer other = NewGame(2);
  REQUIRE(yd_game_load(other.get(), Text(Bytes(yd_game_save, game.get())), nullptr) == YD_OK);
  yd_summary summary{.size = sizeof summary};
  REQUIRE(yd_game_summary(other.get(), &summary, nullptr) == YD_OK);
  CHECK(summary.assisted == assisted);
}

}  // namespace
