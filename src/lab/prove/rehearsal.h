// Plays a whole script as `yendor run` would, so that what a search reports is what a user will
// see.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "lab/claims.h"
#include "lab/script.h"
#include "state/trace.h"

namespace yendor::lab {

struct Rehearsal {
  Position end;
  std::vector<TracedRoll> rolls;  // The start's too.
  std::optional<Breach> breach;
  std::optional<Fault> fault;  // In the script itself.
};

// An error if the scenario cannot start.
absl::StatusOr<Rehearsal> Rehearse(const Scenario& scenario, const ScenarioOverrides& overrides,
                                   std::shared_ptr<const Content> content, const Claims& claims,
                                   std::span<const ScriptLine> lines);

}  // namespace yendor::lab
