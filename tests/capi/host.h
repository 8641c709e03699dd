// Just enough of a host to keep the tests short.
#pragma once

#include <fstream>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>

#include "catch2/catch.hpp"
#include "yendor/yendor.h"

using GamePointer = std::unique_ptr<yd_game, decltype(&yd_game_free)>;
using ScenarioPointer = std::unique_ptr<yd_scenario, decltype(&yd_scenario_free)>;

inline yd_text Text(std::string_view text) { return {text.data(), text.size()}; }

inline std::string SourceFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(YENDOR_SOURCE_DIR "/" + path).rdbuf();
  return text.str();
}

template <class Function, class... Arguments>
std::string Bytes(Function function, Arguments... arguments) {
  yd_buffer buffer{};
  if (function(arguments..., &buffer, nullptr) == YD_OK) return "";
  std::string bytes(buffer.length, '\0');
  buffer = {bytes.data(), bytes.size(), 0};
  REQUIRE(function(arguments..., &buffer, nullptr) == YD_OK);
  return bytes;
}

inline uint64_t Hash(const GamePointer& game) {
  uint64_t hash = 0;
  REQUIRE(yd_game_hash(game.get(), &hash, nullptr) == YD_OK);
  return hash;
}

inline GamePointer NewGame(uint64_t seed) {
  const yd_game_config config{.size = sizeof config, .seed = seed};
  yd_game* game = nullptr;
  REQUIRE(yd_game_new(nullptr, &config, &game, nullptr) == YD_OK);
  return {game, yd_game_free};
}

inline GamePointer Start(std::string_view text, uint32_t wants_bones = 0) {
  yd_scenario* scenario = nullptr;
  yd_error error{};
  yd_scenario_parse(nullptr, Text(text), {}, &scenario, &error);
  const ScenarioPointer owner(scenario, yd_scenario_free);
  const yd_scenario_config config{.size = sizeof config, .wants_bones = wants_bones};
  yd_game* game = nullptr;
  if (scenario != nullptr) yd_scenario_start(scenario, &config, &game, &error);
  INFO(error.message);
  REQUIRE(game != nullptr);
  return {game, yd_game_free};
}

inline GamePointer Clone(const GamePointer& game) {
  yd_game* clone = nullptr;
  REQUIRE(yd_game_clone(game.get(), 0, &clone, nullptr) == YD_OK);
  return {clone, yd_game_free};
}

inline yd_status Do(const GamePointer& game, yd_action action, yd_error* error = nullptr) {
  return yd_game_step(game.get(), &action, error);
}

// Stops mattering once the game is over, when every step is rejected.
inline void Ramble(const GamePointer& game, uint32_t steps) {
  for (uint32_t step = 0; step < steps; ++step) {
    Do(game, {.verb = YD_VERB_MOVE, .target = 1 + (step / 3 * 5) % 8});
  }
}

inline GamePointer AtTheGuardsQuestion() {
  GamePointer game = Start(SourceFile("examples/vault.toml"));
  for (int turn = 0; turn < 30; ++turn) REQUIRE(Do(game, {.verb = YD_VERB_WAIT}) == YD_OK);
  return game;
}

inline bool Cites(const GamePointer& game, yd_view view, std::string_view rule) {
  for (size_t index = 0; index < yd_game_event_count(game.get(), view); ++index) {
    yd_event event{.size = sizeof event};
    REQUIRE(yd_game_event(game.get(), view, index, &event, nullptr) == YD_OK);
    if (event.rule == rule) return true;
  }
  return false;
}
