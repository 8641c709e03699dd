// Scenarios, and the scripts that play them.
#include <utility>

#include "capi/sized.h"
#include "turn/scenario_start.h"

namespace yendor::capi {
namespace {

yd_status StatusOf(const lab::Fault& fault) {
  return fault.kind == lab::FaultKind::kFailed ? YD_CHECK_FAILED : YD_BAD_INPUT;
}

void NeedNoFault(const std::optional<lab::Fault>& fault) {
  if (fault) Refuse(StatusOf(*fault), fault->message);
}

// The start, and answers for bones, happen between the script's own steps.
void ObserveLatest(yd_script& script, const yd_game& game) {
  if (std::exchange(script.observed_edition, game.edition) != game.edition) {
    script.script.Observe(game.state, game.log);
  }
}

lab::Script MakeScript(const Game& game, const yd_script_config& config) {
  const Scenario* scenario = config.scenario != nullptr ? &config.scenario->scenario : nullptr;
  lab::ScriptSettings settings{.viewpoint = NeedView(config.view)};
  if (scenario != nullptr) {
    settings.file = scenario->file_name;
    settings.origin = scenario->origin;
  }
  lab::Script script(game, settings);
  if (scenario != nullptr) {
    NeedNoFault(config.runs_scenario != 0 ? script.Load(game, *scenario)
                                          : script.AddInvariants(game, scenario->invariants));
  }
  const std::string_view file_name = NeedText(config.file_name, "file_name");
  script.SetFile(file_name.empty() ? "script" : std::string(file_name));
  return script;
}

yd_status PlayCue(yd_script& script, yd_game& game, const lab::Cue& next, yd_cue* cue,
                  yd_error* error) {
  script.cue_text = next.text;
  if (cue != nullptr) {
    Fill(cue, "cue",
         {.line = next.line,
          .starts_line = next.starts_line ? 1U : 0U,
          .action = ToC(next.action),
          .text = script.cue_text.c_str()});
  }
  const yd_status status = Play(game, next.action, error);
  ObserveLatest(script, game);
  return status == YD_NEEDS_BONES ? YD_OK : status;
}

}  // namespace

extern "C" {

yd_status yd_scenario_parse(const yd_rules* rules, yd_text text, yd_text file_name,
                            yd_scenario** scenario, yd_error* error) {
  return Guard(error, [&] {
    Need(scenario, "scenario");
    const yd_rules& chosen = RulesOrDefault(rules);
    const std::string_view name =
        file_name.length > 0 ? NeedText(file_name, "file_name") : "scenario";
    *scenario = new yd_scenario{
        NeedGood(ParseScenario(*chosen.ruleset->content, NeedText(text, "text"), name)), chosen};
    return YD_OK;
  });
}

void yd_scenario_free(yd_scenario* scenario) { delete scenario; }

const char* yd_scenario_title(const yd_scenario* scenario) {
  return scenario != nullptr ? scenario->scenario.title.c_str() : "";
}

yd_status yd_scenario_start(const yd_scenario* scenario, const yd_scenario_config* config,
                            yd_game** game, yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game");
    const yd_rules& rules = Need(scenario, "scenario").rules;
    const yd_scenario_config wanted = ConfigOrDefault(config);
    ScenarioOverrides overrides = rules.given;
    if (wanted.overrides_seed != 0) overrides.seed = wanted.seed;
    EventLog log;
    Game state = NeedGood(StartScenario(scenario->scenario, overrides, rules.ruleset->content,
                                        wanted.wants_bones != 0, log));
    *game = Adopt(rules, std::move(state), std::move(log)).release();
    return (*game)->state.schedule.question.topic == Topic::kBones ? YD_NEEDS_BONES : YD_OK;
  });
}

yd_status yd_script_new(const yd_game* game, const yd_script_config* config, yd_script** script,
                        yd_error* error) {
  return Guard(error, [&] {
    Need(script, "script");
    auto made =
        std::make_unique<yd_script>(MakeScript(NeedSound(game).state, ConfigOrDefault(config)));
    ObserveLatest(*made, *game);
    *script = made.release();
    return YD_OK;
  });
}

void yd_script_free(yd_script* script) { delete script; }

yd_status yd_script_append(yd_script* script, const yd_game* game, yd_text lines,
                           int32_t first_line, yd_error* error) {
  return Guard(error, [&] {
    const int line = std::clamp(first_line, 1, kLargestStat);
    NeedNoFault(Need(script, "script")
                    .script.Append(NeedSound(game).state,
                                   lab::SplitScript(NeedText(lines, "lines"), line)));
    return YD_OK;
  });
}

yd_status yd_script_step(yd_script* script, yd_game* game, yd_cue* cue, yd_error* error) {
  return Guard(error, game, [&]() -> yd_status {
    if (cue != nullptr) NeedSize(cue, "cue");
    ObserveLatest(Need(script, "script"), NeedSound(game));
    const lab::Cue next = script->script.Next(game->state);
    switch (next.kind) {
      case lab::CueKind::kAct:
        return PlayCue(*script, *game, next, cue, error);
      case lab::CueKind::kNeedsBones:
        return YD_NEEDS_BONES;
      case lab::CueKind::kFinished:
        return YD_FINISHED;
      case lab::CueKind::kFailed:
        break;
    }
    return Report(error, StatusOf(next.fault), next.fault.message);
  });
}

}  // extern "C"
}  // namespace yendor::capi
