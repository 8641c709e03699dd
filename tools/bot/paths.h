// The cheapest ways from the hero's square, worked out only as far as they are asked for.
#pragma once

#include <vector>

#include "bot/memory.h"

namespace yendor::bot {

// A plain step costs 1. A way that costs this much digs for no good reason, or takes a grave risk.
constexpr int kLastResort = 2000;
constexpr int kNearby = 15;
constexpr int kAnyCost = 1 << 20;

// What the hero can do about obstacles.
struct Means {
  bool digs = false;
  bool digs_short_cuts = false;
  bool levitates = false;
  bool hardy = false;         // Need not fear traps.
  Square wounded = kNowhere;  // A foe that is soon finished.
  int impatience = 0;         // Added to the cost of waiting for a peaceful creature to move.
};

class Paths {
 public:
  // Both must last, unchanged, for as long as the paths are used.
  void Restart(const Lore& lore, const Senses& senses, const LevelMemory& level,
               const Means& means);

  // The cheapest square that passes the test and costs less than `limit`; nowhere if none does.
  template <class Test>
  Square Nearest(Test test, int limit) {
    for (size_t index = 0; index < settled_.size() || SettleNext(); ++index) {
      const Square at = settled_[index];
      if (costs_[at] >= limit) break;
      if (test(at)) return at;
    }
    return kNowhere;
  }

  // These two are for a square that Nearest has reached. The way leaves out the hero's square.
  int CostOf(Square at) const { return costs_[at]; }
  std::vector<Square> WayTo(Square at) const;

 private:
  bool SettleNext();
  int CostOfTile(Square at) const;
  int CostOfDigging(Square at) const;
  int CostOfOccupant(Square at) const;
  int CostOfEntering(Square at) const;

  const Senses* senses_ = nullptr;
  const LevelMemory* level_ = nullptr;
  Means means_;
  int16_t boulder_ = 0;
  Map<int> costs_{};
  Map<int16_t> previous_{};

  std::vector<uint32_t> queue_;  // A heap of costs, each with its square in the low bits.
  std::vector<Square> settled_;
};

}  // namespace yendor::bot
