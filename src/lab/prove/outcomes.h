// The ways in which one step's rolls can fall. Which rolls a step makes depends on how the earlier
// ones fell, so each run of the step reveals more outcomes to try.
#pragma once

#include <span>
#include <vector>

#include "lab/prove/prove.h"
#include "state/trace.h"

namespace yendor::lab {

// An outcome is the results of a step's first steerable rolls. Later rolls take their lowest.
using RollResults = std::vector<int32_t>;

void Steer(Trace& trace, std::span<const int32_t> outcome);

class Outcomes {
 public:
  Outcomes(const ProofSettings& settings, Omissions& omissions)
      : settings_(settings), omissions_(omissions) {}

  // Begins another step.
  void Restart();
  // False when none is left. Those with the fewest rolls above their lowest come first.
  bool Next();
  const RollResults& current() const { return queue_[next_ - 1]; }
  // Takes in the rolls that the current outcome led to.
  void Discover(const Game& game, const Trace& trace);
  // Whether no outcome of the step has been left out.
  bool complete() const { return !bounded_ && !sampled_ && !generated_; }

 private:
  void Branch(const TracedRoll& roll);
  void NoteWide(const TracedRoll& roll);
  void NoteBound();

  const ProofSettings& settings_;
  Omissions& omissions_;
  std::vector<RollResults> queue_;
  size_t next_ = 0;
  RollResults so_far_;
  bool bounded_ = false;
  bool sampled_ = false;
  bool generated_ = false;
};

}  // namespace yendor::lab
