// Random play under the audits and a scenario's invariants. docs/fuzzing.md describes it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "content/scenario.h"
#include "lab/fuzz/coverage.h"

namespace yendor::lab {

struct ScenarioFile {
  std::string name;
  std::string text;
};

struct FuzzProgress {
  uint64_t steps = 0;
  uint64_t games = 0;
  uint64_t rejections = 0;  // Illegal actions tried, which are not steps.
  RuleCounts rules;
};

struct FuzzSettings {
  // With a scenario, every game begins as it says, unless `vary` is set. Without one, games begin
  // from variations on `samples`, on generated levels, and among the bones of earlier games.
  std::optional<ScenarioFile> scenario;
  std::vector<ScenarioFile> samples;
  bool vary = false;
  ScenarioOverrides overrides;
  uint64_t steps = 0;
  int jobs = 1;  // It changes no result.
  bool audits = true;
  int twin_interval = 0;  // Steps between two-run audits, on average; 0 for none.
  uint64_t shrink_steps = 0;
  // Called on the caller's thread, a few times a second.
  std::function<void(const FuzzProgress&)> on_progress;
};

struct Finding {
  std::string check;  // The audit or invariant.
  std::string message;
  // Scenarios to run in order. All but the last leave the bones that it needs.
  std::vector<std::string> scenarios;
  bool needs_bones = false;  // `yendor run` must be given an empty bones directory.
  bool reproduces = true;
  size_t lines_found = 0;
  size_t lines = 0;
};

struct FuzzReport {
  FuzzProgress totals;
  std::optional<Finding> finding;
};

// It stops at the first failure, and shrinks it. An error if the scenario is refused.
absl::StatusOr<FuzzReport> Fuzz(const FuzzSettings& settings,
                                const std::shared_ptr<const Content>& content);

}  // namespace yendor::lab
