// Shows a roll's range or odds, which forcing it cannot.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "state/trace.h"
#include "support/play.h"
#include "turn/step.h"

namespace yendor::test {

// Of the first roll of that name that the action would make: "1/3" for a chance, or "0..99" for a
// range. The test fails if it makes none.
inline std::string OddsOf(Play play, const Action& action, std::string_view name) {
  EventLog log;
  Trace trace;
  REQUIRE(Step(play.game(), action, log, &trace) == nullptr);
  const auto roll = std::ranges::find_if(
      trace.rolls, [name](const TracedRoll& traced) { return traced.roll->name == name; });
  REQUIRE(roll != trace.rolls.end());
  return roll->out_of > 0 ? std::to_string(roll->chances) + "/" + std::to_string(roll->out_of)
                          : std::to_string(roll->low) + ".." + std::to_string(roll->high);
}

}  // namespace yendor::test
