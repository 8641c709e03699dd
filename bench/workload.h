// A random walker on generated room levels, among at least ten awake monsters at every step.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "yendor/yendor.h"

namespace yendor::bench {

inline constexpr int kAwakeMonsters = 10;

using GamePointer = std::unique_ptr<yd_game, decltype(&yd_game_free)>;

// All that the state holds, without the spare room of its lists.
size_t LiveBytes(const yd_game* game);
GamePointer CloneOf(const yd_game* game);
GamePointer StartOf(const std::string& scenario_text);

struct Episode {
  GamePointer start{nullptr, yd_game_free};
  // Random moves, cut off where the hero would die or fewer than ten monsters would be awake.
  std::vector<yd_action> actions;
};

// Level 1 of the seed's game, with the monsters added as the level's own would be.
Episode MakeEpisode(uint64_t seed);

// What an agent of the NetHack Learning Environment usually reads: glyphs, stats, the message and
// the inventory.
class Observer {
 public:
  yd_status Observe(yd_game* game);
  int32_t turn() const { return stats_[YD_STAT_TURN]; }

 private:
  std::array<int16_t, YD_SQUARES> glyphs_{};
  std::array<int32_t, YD_STAT_NUTRITION + 1> stats_{};
  std::array<char, 256> message_{};
  std::array<yd_item, 52> inventory_{};
};

}  // namespace yendor::bench
