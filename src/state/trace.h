// A laboratory's window on a step: which rolls it made and which rules it reached. A trace can also
// steer the rolls, which is how the prover enumerates them and the fuzzer pushes them to extremes.
#pragma once

#include <cstdint>
#include <vector>

#include "base/dice.h"
#include "base/rulebook.h"

namespace yendor {

// A chance is a roll from 0 (fail) to 1 (pass); a certainty has low == high.
struct TracedRoll {
  const Roll* roll = nullptr;
  int32_t low = 0;
  int32_t high = 0;
  int32_t result = 0;
  int32_t chances = 0;     // For a chance, so many...
  int32_t out_of = 0;      // ...in so many. 0 for a range or a sum.
  bool steerable = false;  // Not forced, not certain, and not part of generating a level.
};

struct Trace {
  // In: the results of the first steerable rolls, each clamped into its range.
  std::vector<int32_t> steering;
  // In: how often any later steerable roll goes to one end of its range, chosen by `whim`.
  int extreme_percent = 0;
  Stream whim;

  // Out.
  std::vector<TracedRoll> rolls;
  std::vector<const Rule*> marks;  // Rules that applied without an event; see Turn::Mark.
  size_t steered = 0;

  void Restart() {
    rolls.clear();
    marks.clear();
    steered = 0;
  }
};

}  // namespace yendor
