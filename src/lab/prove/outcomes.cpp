#include "lab/prove/outcomes.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "state/game.h"

namespace yendor::lab {
namespace {

constexpr size_t kMostSteeredRolls = 256;  // In one step. The game's own dice decide the rest.

bool IsForced(const Game& game, const Roll& roll) {
  return std::ranges::any_of(
      game.forced, [&](const ForcedRoll& forced) { return game.texts[forced.roll] == roll.name; });
}

}  // namespace

void Steer(Trace& trace, std::span<const int32_t> outcome) {
  trace.steering.assign(outcome.begin(), outcome.end());
  trace.steering.resize(kMostSteeredRolls, std::numeric_limits<int32_t>::min());
}

void Outcomes::Restart() {
  queue_.assign(1, {});
  next_ = 0;
  bounded_ = sampled_ = generated_ = false;
}

bool Outcomes::Next() { return next_++ < queue_.size(); }

void Outcomes::Discover(const Game& game, const Trace& trace) {
  const size_t settled = current().size();
  so_far_.clear();
  for (const TracedRoll& roll : trace.rolls) {
    if (!roll.steerable) {
      if (generated_ || roll.low == roll.high || IsForced(game, *roll.roll)) continue;
      generated_ = true;
      ++omissions_.generating_steps;
    } else if (so_far_.size() == kMostSteeredRolls) {
      NoteBound();
    } else {
      if (so_far_.size() >= settled) Branch(roll);
      so_far_.push_back(roll.result);
    }
  }
}

void Outcomes::Branch(const TracedRoll& roll) {
  const bool is_wide = int64_t{roll.high} - roll.low >= settings_.narrow;
  if (is_wide) NoteWide(roll);
  std::vector<RollLoad>& loads = omissions_.loads;
  const auto found = std::ranges::find(loads, roll.roll, &RollLoad::roll);
  RollLoad& load = found != loads.end() ? *found : loads.emplace_back(RollLoad{roll.roll});
  for (int32_t result = roll.high; result > roll.low; --result) {
    if (std::cmp_greater_equal(queue_.size(), settings_.most_branches)) return NoteBound();
    queue_.emplace_back(so_far_).push_back(result);
    ++load.branches;
    if (is_wide) return;
  }
}

void Outcomes::NoteWide(const TracedRoll& roll) {
  sampled_ = true;
  std::vector<SampledRoll>& noted = omissions_.wide_rolls;
  const SampledRoll sample{.roll = roll.roll, .low = roll.low, .high = roll.high};
  const auto found = std::ranges::find(noted, roll.roll, &SampledRoll::roll);
  if (found == noted.end()) {
    noted.push_back(sample);
  } else if (int64_t{roll.high} - roll.low > int64_t{found->high} - found->low) {
    *found = sample;
  }
}

void Outcomes::NoteBound() {
  if (!std::exchange(bounded_, true)) ++omissions_.bounded_steps;
}

}  // namespace yendor::lab
