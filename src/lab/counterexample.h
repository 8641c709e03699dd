// Turns a game that the fuzzer or the prover found into a scenario that `yendor run` plays again.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "content/scenario.h"
#include "state/trace.h"

namespace yendor::lab {

// The forced rolls that repeat a steered game. A list is used up by every roll of its name, so give
// all of the game's rolls in order, beginning with those that StartScenario traced. A roll that was
// never steerable, such as one that the scenario forces itself, gets no list.
std::vector<ForceSpec> ForcedRollsFor(std::span<const TracedRoll> rolls);

// Drops each list, and then each list's tail, that the game can do without.
using ForcingTest = std::function<bool(const std::vector<ForceSpec>&)>;
std::vector<ForceSpec> WithoutNeedlessForcing(std::vector<ForceSpec> forced,
                                              const ForcingTest& still_works);

// A scenario's own forced rolls and then the added ones, which replace any of the same name.
std::vector<ForceSpec> MergeForcing(std::vector<ForceSpec> own, std::span<const ForceSpec> added);

struct Counterexample {
  std::string comment;  // Heads the file. It may have many lines.
  ScenarioOverrides overrides;
  std::vector<ForceSpec> forced;    // Besides the source's own.
  std::vector<std::string> script;  // In place of the source's own.
};

// The source's situation and invariants, without the keys that only guide a search. `changes` is as
// for ParseScenario.
absl::StatusOr<std::string> WriteCounterexample(const Content& content, std::string_view source,
                                                const Counterexample& example,
                                                std::string_view changes = "");

}  // namespace yendor::lab
