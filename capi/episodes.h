// One game after another from a source of starts, each with its rewards and its ending.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "capi/sized.h"
#include "lab/claims.h"
#include "turn/start.h"

namespace yendor::capi {

// What all the games of a batch have in common. It never changes, so threads share it.
class Task {
 public:
  Task(const yd_rules& rules, const yd_batch_config& config);

  void Begin(uint64_t seed, yd_game& game) const;
  bool has_goal() const { return claims_ && claims_->has_goal(); }
  bool MeetsGoal(const Game& game, const query::Tally& fired) const {
    return claims_->MeetsGoal(game, fired);
  }
  const yd_rules& rules() const { return rules_; }
  uint32_t step_limit() const { return step_limit_; }

 private:
  yd_rules rules_;
  Start hero_;
  std::optional<Scenario> scenario_;
  std::vector<Game> starts_;
  std::optional<lab::Claims> claims_;
  uint32_t step_limit_;
};

class Episode {
 public:
  Episode(const Task& task, uint64_t seed);

  void Reset(uint64_t seed);
  // With a seed drawn from the present one.
  void ResetToNext() { Reset(Stream{outcome_.seed}.Next()); }
  // After an ending this starts the next episode, and ignores the button.
  void Step(Button button);

  yd_game& game() const { return *game_; }
  const yd_outcome& outcome() const { return outcome_; }

 private:
  uint8_t Ending() const;

  const Task& task_;
  std::unique_ptr<yd_game> game_;
  yd_outcome outcome_{};
  uint32_t presses_ = 0;
  query::Tally fired_;
};

}  // namespace yendor::capi
