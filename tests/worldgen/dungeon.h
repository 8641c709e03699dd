// Dungeons made straight from seeds, for tests that sweep many of them.
#pragma once

#include <memory>
#include <set>
#include <string_view>

#include "support/play.h"
#include "turn/start.h"
#include "worldgen/generate.h"

namespace yendor::test {

inline constexpr EnumSet<Option> kGuideLayout{};
inline constexpr EnumSet<Option> kNethackLayout{Option::kMainLength,     Option::kUpperDepths,
                                                Option::kBranchLengths,  Option::kBigroomChance,
                                                Option::kGehennomLayout, Option::kLudiosDepth};

constexpr LevelId LevelOf(Branch branch, int number) {
  return {.branch = branch, .number = static_cast<uint8_t>(number)};
}

inline std::set<int> Through(int low, int high) {
  std::set<int> numbers;
  for (int number = low; number <= high; ++number) numbers.insert(number);
  return numbers;
}

inline Game UnstartedGame(uint64_t seed, EnumSet<Option> options = {}) {
  return BlankGame(std::make_shared<const Ruleset>(Ruleset{options, BuiltInContent()}), seed);
}

// A game with its layout and hero, and no level yet.
inline Game PreparedGame(uint64_t seed, const Start& start = {}) {
  Game game = UnstartedGame(seed);
  EventLog log;
  Turn turn(game, log);
  PrepareGame(turn, start);
  return game;
}

inline Game WithLevel(Game game, LevelId id) {
  EventLog log;
  Turn turn(game, log);
  worldgen::GenerateLevel(turn, id);
  return game;
}

inline Game WithSpecial(uint64_t seed, Special special) {
  const Game game = PreparedGame(seed);
  return WithLevel(game, game.layout.specials[special]);
}

inline int CountRooms(const Level& level, RoomKind kind) {
  return static_cast<int>(std::ranges::count(level.rooms, kind, &Room::kind));
}

inline int CountTerrain(const Level& level, Terrain terrain) {
  return static_cast<int>(std::ranges::count(level.terrain.cells, terrain));
}

// Whether so many successes are within four standard deviations of what the odds give.
inline bool IsLikely(int64_t successes, int64_t trials, int64_t chances, int64_t out_of) {
  const int64_t excess = successes * out_of - trials * chances;
  return trials > 0 && excess * excess <= 16 * trials * chances * (out_of - chances);
}

}  // namespace yendor::test
