#include <array>
#include <thread>
#include <vector>

#include "host.h"

namespace {

TEST_CASE("A seed decides a game") {
  const GamePointer game = NewGame(5);
  const GamePointer twin = NewGame(6);
  CHECK(Hash(game) != Hash(twin));
  const yd_game_config config{.size = sizeof config, .seed = 5};
  REQUIRE(yd_game_restart(twin.get(), &config, nullptr) == YD_OK);
  Ramble(game, 200);
  Ramble(twin, 200);
  CHECK(Hash(game) == Hash(twin));
}

TEST_CASE("Clones and copies share a future, until one is reseeded") {
  const GamePointer game = NewGame(1);
  Ramble(game, 20);
  const GamePointer clone = Clone(game);
  const GamePointer copy = AtTheGuardsQuestion();
  const GamePointer reseeded = Clone(game);
  REQUIRE(yd_game_copy(copy.get(), game.get(), 0, nullptr) == YD_OK);
  REQUIRE(yd_game_reseed(reseeded.get(), 99, nullptr) == YD_OK);
  for (const GamePointer* each : {&game, &clone, &copy, &reseeded}) Ramble(*each, 200);
  CHECK(Hash(clone) == Hash(game));
  CHECK(Hash(copy) == Hash(game));
  CHECK(Hash(reseeded) != Hash(game));
}

TEST_CASE("Clones play on threads of their own, and outlive their source") {
  GamePointer source = NewGame(2);
  const std::array clones{Clone(source), Clone(source), Clone(source)};
  Ramble(source, 500);
  const uint64_t expected = Hash(source);
  source.reset();
  std::vector<std::jthread> threads;
  threads.reserve(clones.size());
  for (const GamePointer& clone : clones) threads.emplace_back([&clone] { Ramble(clone, 500); });
  threads.clear();
  for (const GamePointer& clone : clones) CHECK(Hash(clone) == expected);
}

TEST_CASE("A prompt can be answered in words or by suggestion, and the lie stays secret") {
  const GamePointer game = AtTheGuardsQuestion();
  yd_prompt prompt{.size = sizeof prompt};
  REQUIRE(yd_game_prompt(game.get(), &prompt, nullptr) == YD_OK);
  CHECK(prompt.form == YD_ANSWER_TEXT);
  CHECK(Bytes(yd_game_suggestion, game.get(), 2U) == "Croesus");

  const GamePointer clone = Clone(game);
  REQUIRE(yd_game_answer(game.get(), Text("Croesus"), nullptr) == YD_OK);
  REQUIRE(Do(clone, {.verb = YD_VERB_ANSWER, .object = 2}) == YD_OK);
  CHECK(Hash(clone) == Hash(game));
  CHECK(Cites(game, YD_VIEW_ALL_SEEING, "vault.name.lie"));
  CHECK_FALSE(Cites(game, YD_VIEW_HERO, "vault.name.lie"));
}

TEST_CASE("Every legal action is accepted") {
  const GamePointer game = GENERATE(true, false) ? NewGame(3) : AtTheGuardsQuestion();
  size_t count = 0;
  REQUIRE(yd_game_legal_actions(game.get(), nullptr, 0, &count, nullptr) == YD_SHORT_BUFFER);
  std::vector<yd_action> actions(count);
  REQUIRE(yd_game_legal_actions(game.get(), actions.data(), count, &count, nullptr) == YD_OK);
  for (const yd_action& action : actions) CHECK(Do(Clone(game), action) == YD_OK);
}

TEST_CASE("An observation has the map, its layers, the stats and the message") {
  const GamePointer game = AtTheGuardsQuestion();
  const uint64_t hash = Hash(game);
  std::array<int16_t, YD_SQUARES> glyphs{};
  std::array<int16_t, YD_SQUARES> monster_layer{};
  std::array<char, YD_SQUARES> symbols{};
  std::array<int32_t, 64> stats{};
  std::array<char, 10> message{};
  std::array<yd_monster, 4> monsters{};
  yd_observation observation{.size = sizeof observation,
                             .glyphs = glyphs.data(),
                             .monster_layer = monster_layer.data(),
                             .symbols = symbols.data(),
                             .stats = stats.data(),
                             .message = message.data(),
                             .monsters = monsters.data(),
                             .stats_capacity = 64,
                             .message_capacity = 10,
                             .monsters_capacity = 4};
  REQUIRE(yd_game_observe(game.get(), &observation, nullptr) == YD_OK);

  const size_t hero = static_cast<size_t>(stats[YD_STAT_Y]) * YD_COLUMNS + stats[YD_STAT_X];
  CHECK(glyphs.at(hero) == YD_GLYPH_HERO);
  CHECK(std::string(&symbols.at(hero - 2), 4) == "|.@@");
  CHECK(monster_layer.at(hero - 1) == YD_GLYPH_NONE);
  CHECK(observation.monsters_count == 1);
  CHECK(monsters[0].glyph == glyphs.at(hero + 1));
  CHECK(stats[YD_STAT_TURN] == 31);
  CHECK(stats[YD_STAT_GOLD] == 250);
  CHECK(stats[YD_STAT_RECORD] == 0);
  CHECK(std::string(message.data()).size() == 9);
  CHECK(observation.message_length > 9);
  CHECK(Hash(game) == hash);
}

TEST_CASE("Bones pass through the host, from one game's death to another's level") {
  const GamePointer dead = Start(SourceFile("examples/bones.toml"));
  while (Do(dead, {.verb = YD_VERB_WAIT}) == YD_OK) {
  }
  const std::string record = Bytes(yd_game_take_bones, dead.get());

  const GamePointer game =
      Start("depth = 13\nmap = '@>'\nhero.hp = 500\nforce.'bones.load' = ['fail', 'pass']", 1);
  REQUIRE(yd_game_record(game.get(), 1, nullptr) == YD_OK);
  Do(game, {.verb = YD_VERB_MOVE, .target = YD_DIRECTION_E});
  CHECK(Do(Clone(game), {.verb = YD_VERB_DOWN}) == YD_OK);
  REQUIRE(Do(game, {.verb = YD_VERB_DOWN}) == YD_NEEDS_BONES);
  CHECK(Bytes(yd_game_fact, game.get(), YD_FACT_WANTED_BONES_KEY) ==
        Bytes(yd_game_fact, dead.get(), YD_FACT_LEFT_BONES_KEY));

  const uint64_t waiting = Hash(game);
  CHECK(Do(game, {.verb = YD_VERB_WAIT}) == YD_REJECTED);
  CHECK(yd_game_supply_bones(game.get(), Text(record.substr(0, 50)), nullptr) == YD_BAD_INPUT);
  CHECK(Hash(game) == waiting);
  REQUIRE(yd_game_supply_bones(game.get(), Text(record), nullptr) == YD_OK);
  CHECK(Cites(game, YD_VIEW_ALL_SEEING, "bones.load"));

  yd_recording* recording = nullptr;
  REQUIRE(yd_recording_open(Text(Bytes(yd_game_recording, game.get())), &recording, nullptr) ==
          YD_OK);
  yd_verification verification{.size = sizeof verification};
  CHECK(yd_recording_verify(recording, nullptr, nullptr, &verification, nullptr) == YD_OK);
  CHECK(verification.hash == Hash(game));
  yd_recording_free(recording);
}

TEST_CASE("A host can force a roll, and audit every step") {
  const GamePointer game = Start("map = '@S'");
  const std::array<yd_forced, 2> results{{{YD_FORCE_FAIL}, {YD_FORCE_PASS}}};
  REQUIRE(yd_game_force(game.get(), Text("base.doors:search"), results.data(), 2, nullptr) ==
          YD_OK);
  REQUIRE(yd_game_audit_steps(game.get(), 1, nullptr) == YD_OK);
  CHECK(Do(game, {.verb = YD_VERB_SEARCH}) == YD_OK);
  CHECK_FALSE(Cites(game, YD_VIEW_HERO, "base.doors"));
  CHECK(Do(game, {.verb = YD_VERB_SEARCH}) == YD_OK);
  CHECK(Cites(game, YD_VIEW_HERO, "base.doors"));
  CHECK(yd_game_audit(game.get(), nullptr) == YD_OK);
}

}  // namespace
