// Starting a game from a scenario.
#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "content/scenario.h"
#include "state/event.h"
#include "state/game.h"
#include "state/trace.h"

namespace yendor {

// The content must be that with which the scenario was parsed. A situation that the rules could not
// hold, such as a monster in a wall, is an error that reads "file:line: cause".
absl::StatusOr<Game> StartScenario(const Scenario& scenario, const ScenarioOverrides& overrides,
                                   std::shared_ptr<const Content> content, bool wants_bones,
                                   EventLog& log, Trace* trace = nullptr);

}  // namespace yendor
