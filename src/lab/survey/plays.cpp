#include "lab/survey/plays.h"

#include <stdexcept>

#include "lab/script.h"
#include "lab/survey/stagings.h"
#include "turn/scenario_start.h"
#include "turn/step.h"

namespace yendor::lab::survey {
namespace {

template <class Value>
Value OrThrow(absl::StatusOr<Value> result) {
  if (!result.ok()) throw std::runtime_error(std::string(result.status().message()));
  return *std::move(result);
}

// To the end of the script, or to a request for bones.
std::vector<Event> RunScript(Game& game, const Scenario& scenario, EventLog& log) {
  Script script(game, {.file = scenario.file_name, .origin = scenario.origin});
  if (const auto fault = script.Load(game, scenario)) throw std::runtime_error(fault->message);
  script.Observe(game, log);
  std::vector<Event> events;
  Cue cue = script.Next(game);
  for (; cue.kind == CueKind::kAct; cue = script.Next(game)) {
    Step(game, cue.action, log);
    script.Observe(game, log);
    events.insert(events.end(), log.events.begin(), log.events.end());
  }
  if (cue.kind == CueKind::kFailed) throw std::runtime_error(cue.fault.message);
  return events;
}

}  // namespace

StagedPlays::StagedPlays(const Ruleset& ruleset, Expectations expected)
    : content_(ruleset.content), expected_(expected) {
  for (const Option option : AllOf<Option>()) {
    overrides_.options[option] = ruleset.altered_options.Has(option);
  }
  for (const Staging& staging : Stagings()) {
    scenarios_.push_back(
        OrThrow(ParseScenario(*content_, staging.scenario, staging.rule, staging.changes)));
  }
}

void StagedPlays::Measure(uint64_t seed, Ledger& ledger) const {
  ledger.MoveTo({.seed = seed});
  ScenarioOverrides overrides = overrides_;
  for (size_t index = 0; index < scenarios_.size(); ++index) {
    const Staging& staging = Stagings()[index];
    // Plays that feed one comparison must not share their dice.
    overrides.seed = seed * scenarios_.size() + index;
    try {
      EventLog log;
      Game game =
          OrThrow(StartScenario(scenarios_[index], overrides, content_, staging.wants_bones, log));
      const std::vector<Event> events = RunScript(game, scenarios_[index], log);
      staging.measure({{game, expected_, ledger}, staging.rule, events});
    } catch (const std::exception& problem) {
      ledger.Breach({staging.rule, "the staged play runs"}, problem.what());
    }
  }
}

}  // namespace yendor::lab::survey
