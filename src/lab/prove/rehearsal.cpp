#include "lab/prove/rehearsal.h"

#include <utility>

#include "turn/scenario_start.h"
#include "turn/step.h"

namespace yendor::lab {

absl::StatusOr<Rehearsal> Rehearse(const Scenario& scenario, const ScenarioOverrides& overrides,
                                   std::shared_ptr<const Content> content, const Claims& claims,
                                   std::span<const ScriptLine> lines) {
  EventLog log;
  Trace trace;
  absl::StatusOr<Game> start =
      StartScenario(scenario, overrides, std::move(content), /*wants_bones=*/false, log, &trace);
  if (!start.ok()) return start.status();
  Rehearsal played{.end = {.game = *std::move(start)}};
  Game& game = played.end.game;
  Script script(game, {.file = scenario.file_name, .origin = scenario.origin});
  const auto observe = [&] {
    played.rolls.insert(played.rolls.end(), trace.rolls.begin(), trace.rolls.end());
    played.end.fired.Add(log);
    script.Observe(game, log);
  };
  observe();
  played.breach = claims.CheckStart(played.end);
  played.fault = script.Append(game, lines);
  while (!played.breach && !played.fault) {
    const Cue cue = script.Next(game);
    if (cue.kind == CueKind::kFailed) played.fault = cue.fault;
    if (cue.kind != CueKind::kAct) break;
    const Game before = game;
    try {
      Step(game, cue.action, log, &trace);
      observe();
      played.breach = claims.CheckStep(before, log, played.end);
    } catch (const std::exception& thrown) {
      played.breach = BreachOf(thrown);
    }
  }
  return played;
}

}  // namespace yendor::lab
