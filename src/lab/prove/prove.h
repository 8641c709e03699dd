// Breadth-first search of everything that a scenario's hero and dice can do. docs/proving.md says
// what a finished search does and does not show.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "base/rulebook.h"
#include "content/scenario.h"
#include "lab/counterexample.h"
#include "state/game.h"

namespace yendor::lab {

struct ProofProgress {
  int depth = 0;  // Every script of at most so many moves has been searched.
  uint64_t states = 0;
  uint64_t steps = 0;
  uint64_t bytes = 0;
  bool scouting = false;  // This is the quick look ahead, with every roll at its lowest.
};

struct ProofSettings {
  ScenarioOverrides overrides;
  int depth = 0;              // In moves. A script line is one move, whatever its count.
  bool after_script = false;  // Search from where the scenario's script ends.
  int narrow = 0;             // A range of more values is tried only at its ends.
  int most_branches = 0;      // Outcomes tried for one step.
  uint64_t most_bytes = 0;
  std::function<void(const ProofProgress&)> on_progress;  // Called often; may be empty.
};

// A game that shows something.
struct Witness {
  std::string what;  // How it fails or ends.
  int moves = 0;
  Counterexample play;
};

// The widest range that a roll had when only its ends were tried.
struct SampledRoll {
  const Roll* roll = nullptr;
  int low = 0;
  int high = 0;
};

struct RollLoad {
  const Roll* roll = nullptr;
  uint64_t branches = 0;  // That it added to the search.
};

// Where the search fell short of trying everything.
struct Omissions {
  std::vector<SampledRoll> wide_rolls;
  std::vector<RollLoad> loads;       // They tell a user which rolls to force.
  uint64_t bounded_steps = 0;        // They had more outcomes than were tried.
  uint64_t generating_steps = 0;     // They built a level, from the seed alone.
  EnumSet<Topic> suggested;          // Prompts that were given the engine's suggested answers.
  std::vector<ScriptLine> unplayed;  // Listed actions and answers that were never possible.
};

YD_ENUM(ProofEnd, kExhausted, kDepth, kMemory, kCounterexample)

struct Proof {
  ProofEnd end = ProofEnd::kDepth;
  ProofProgress searched;
  Omissions omissions;
  // It is surely the shortest if it has at most one move more than `searched.depth`.
  std::optional<Witness> counterexample;
  std::optional<Witness> goal;
  // A state whose whole future was searched without sampling a roll, and never meets the goal.
  std::optional<Witness> lost;
  uint64_t lost_states = 0;
};

// An error means a bad scenario, and reads "file:line: cause".
absl::StatusOr<Proof> Prove(const Scenario& scenario, std::shared_ptr<const Content> content,
                            const ProofSettings& settings);

}  // namespace yendor::lab
