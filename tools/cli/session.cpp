#include "cli/session.h"

#include <iostream>
#include <utility>

#include "absl/strings/match.h"
#include "cli/files.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

// Only a save may replace the save that it came from.
void RefuseClobbering(const PlayFlags& flags) {
  if (SamePlace(flags.save, flags.record) || SamePlace(flags.save, flags.resume)) {
    throw Failure(Exit::kBadInput, "the save and the recording must be different files");
  }
  for (const std::string& file : flags.files) {
    if (SamePlace(file, flags.record) || (IsScenarioFile(file) && SamePlace(file, flags.save))) {
      throw Failure(Exit::kBadInput,
                    file + ": the game is read from it, so it cannot be written over");
    }
  }
}

}  // namespace

bool IsScenarioFile(const std::string& file) { return absl::EndsWithIgnoreCase(file, ".toml"); }

Display DisplayFor(const PlayFlags& flags, bool json, yd_view by_default) {
  return {.json = json, .quiet = flags.quiet, .view = ViewNamed(flags.view, by_default)};
}

ScenarioHandle LoadScenario(const yd_rules* rules, const std::string& file) {
  return Make<ScenarioHandle>(yd_scenario_parse, rules, TextOf(ReadFile(file)), TextOf(file));
}

GameHandle StartGame(const yd_scenario* scenario, const PlayFlags& flags) {
  const yd_scenario_config config{.size = sizeof config,
                                  .wants_bones = flags.bones.empty() ? 0U : 1U,
                                  .overrides_seed = flags.game.seed ? 1U : 0U,
                                  .seed = flags.game.seed.value_or(0)};
  return Make<GameHandle>(yd_scenario_start, scenario, &config);
}

Session::Session(GameHandle game, const yd_script_config& script, PlayFlags flags, Display display)
    : game_(std::move(game)),
      script_(Make<ScriptHandle>(yd_script_new, game_.get(), &script)),
      flags_(std::move(flags)),
      display_(display) {
  RefuseClobbering(flags_);
  if (!flags_.save.empty()) CheckWritable(flags_.save);
  if (!flags_.record.empty()) CheckWritable(flags_.record);
  if (!flags_.bones.empty()) bones_.emplace(flags_.bones);
  if (!flags_.record.empty()) Call(yd_game_record, game_.get(), 1U);
  Call(yd_game_audit_steps, game_.get(), 1U);
}

bool Session::over() const {
  return Get<yd_summary>(yd_game_summary, game()).status != YD_GAME_PLAYING;
}

void Session::Begin() {
  ShowEvents();
  if (Get<yd_summary>(yd_game_summary, game()).needs_bones != 0) SupplyBones();
}

void Session::Append(const std::string& line, int number) {
  Call(yd_script_append, script_.get(), game(), TextOf(line), number);
}

void Session::PlayQueue() {
  for (;;) {
    yd_cue cue{.size = sizeof cue};
    const yd_status status = Call(yd_script_step, script_.get(), game(), &cue);
    if (status == YD_FINISHED) return;
    if (status == YD_NEEDS_BONES) {
      SupplyBones();
      continue;
    }
    if (display_.echoes && cue.starts_line != 0) {
      std::cout << Tinted(Tint::kBright, "> " + Harmless(cue.text)) << '\n';
    }
    ShowEvents();
  }
}

void Session::SupplyBones() {
  if (bones_) {
    bones_->Supply(game());
  } else {
    Call(yd_game_supply_bones, game(), yd_text{});
  }
  ShowEvents();
}

void Session::ShowEvents() const {
  if (display_.quiet) return;
  for (const Told& told : Viewed(game()).Events(display_.view)) {
    display_.json ? PrintLine(EventJson(told)) : PrintMessage(told.event, told.message);
  }
}

void Session::StreamRecording(bool everything) {
  if (!stream_ && flags_.record.empty()) return;
  const std::string bytes = Read(yd_game_take_recording, game(), everything ? 1U : 0U);
  if (stream_) return stream_->Append(bytes);
  WriteFile(flags_.record, bytes);
  stream_.emplace(flags_.record);
}

void Session::WriteFiles() {
  if (stream_) {
    stream_->Append(Read(yd_game_recording, game()));
  } else if (!flags_.record.empty()) {
    WriteFile(flags_.record, Read(yd_game_recording, game()));
  }
  if (!flags_.save.empty()) WriteFile(flags_.save, Read(yd_game_save, game()));
  if (bones_) bones_->Keep(game());
}

void Session::ShowSummary(const Json& more) const {
  Json summary = SummaryJson(game());
  if (display_.json) {
    summary.update(more);
    PrintLine(summary);
    return;
  }
  const Json& cause = summary["cause_of_death"];
  const std::string ending = (cause.is_null() ? summary["status"] : cause).get<std::string>();
  std::cout << "  " << Harmless(summary["name"].get<std::string>() + ": " + ending) << " on turn "
            << summary["turn"] << ", with a score of " << summary["score"]
            << (summary["assisted"].get<bool>() ? ", assisted" : "") << ". Hash "
            << summary["hash"].get<std::string>() << ".\n";
}

}  // namespace yendor::cli
