// Chances that act in play, measured by playing short scenarios.
#pragma once

#include <vector>

#include "content/scenario.h"
#include "lab/survey/specimen.h"

namespace yendor::lab::survey {

class StagedPlays {
 public:
  StagedPlays(const Ruleset& ruleset, Expectations expected);

  // Plays each once. Any number of threads may call it at once.
  void Measure(uint64_t seed, Ledger& ledger) const;

 private:
  std::shared_ptr<const Content> content_;
  ScenarioOverrides overrides_;
  Expectations expected_;
  std::vector<Scenario> scenarios_;
};

}  // namespace yendor::lab::survey
