// The flags that every playing command takes, for the commands that reach into src/.
#pragma once

#include "capi/handles.h"
#include "cli/api.h"

namespace yendor::cli {

// The C API reads them, so that every command accepts and refuses the same words.
inline std::shared_ptr<const Ruleset> RulesetFrom(const GameFlags& flags) {
  return MakeRules(flags)->ruleset;
}

inline ScenarioOverrides OverridesFrom(const GameFlags& flags) {
  ScenarioOverrides overrides =
      MakeRules({.ruleset = flags.ruleset, .options = flags.options})->given;
  overrides.seed = flags.seed;
  return overrides;
}

}  // namespace yendor::cli
