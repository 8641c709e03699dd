// Builds whole dungeons, and compares what they hold with the rules. docs/survey.md describes it.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lab/survey/specimen.h"

namespace yendor::lab::survey {

struct Settings {
  Ruleset ruleset;
  Expectations expected;
  uint64_t first_seed = 0;
  uint64_t seeds = 0;
  int jobs = 1;  // It changes no result.
  // Called on the caller's thread a few times a second, with the number of seeds done.
  std::function<void(uint64_t)> on_progress;
  // Sees each level before the survey does, so that a test can damage it.
  std::function<void(Level&)> on_level;
};

struct Report {
  uint64_t levels = 0;
  std::vector<Comparison> comparisons;
};

Report Survey(const Settings& settings);

}  // namespace yendor::lab::survey
