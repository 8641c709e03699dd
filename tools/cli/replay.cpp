// yendor replay
#include <algorithm>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "cli/api.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

std::string DescribeObject(uint32_t object) {
  if (object == YD_OBJECT_PURSE) return "gold";
  if (object < YD_OBJECT_UNDERFOOT) return {static_cast<char>(object)};
  return absl::StrCat("underfoot:", object - YD_OBJECT_UNDERFOOT);
}

std::string DescribeTarget(const yd_action& action) {
  if (action.verb == YD_VERB_PUT || action.verb == YD_VERB_DIP)
    return "in " + DescribeObject(action.target);
  if (action.verb == YD_VERB_LOOK) {
    const uint32_t square = action.target - YD_TARGET_SQUARE;
    return absl::StrCat(square % YD_COLUMNS, " ", square / YD_COLUMNS);
  }
  const bool is_direction = action.verb != YD_VERB_TAKE && action.target <= YD_DIRECTION_SELF;
  return is_direction ? NameIn(YD_TABLE_DIRECTIONS, action.target) : absl::StrCat(action.target);
}

std::string DescribeInput(const yd_recorded& recorded) {
  const yd_action& action = recorded.action;
  if (action.verb == 0) return absl::StrCat("(", recorded.input, ") ", recorded.text);
  std::string line = NameIn(YD_TABLE_VERBS, action.verb);
  if (action.verb == YD_VERB_ANSWER) {
    return action.object == 0 ? line + " " + recorded.text
                              : absl::StrCat(line, " (suggestion ", action.object, ")");
  }
  if (action.object != 0) line += " " + DescribeObject(action.object);
  if (action.count != 0) absl::StrAppend(&line, " ", action.count);
  if (action.target != 0) line += " " + DescribeTarget(action);
  return line;
}

void ShowEntry(const yd_recording* recording, size_t entry, const yd_recorded& recorded,
               bool json) {
  if (!json) std::cout << Tinted(Tint::kBright, "> " + Harmless(DescribeInput(recorded))) << '\n';
  for (size_t index = 0; index < recorded.event_count; ++index) {
    yd_event event{.size = sizeof event};
    const char* message = "";
    Call(yd_recording_event, recording, entry, index, &event, &message);
    json ? PrintLine(EventJson(event, message)) : PrintMessage(event, message);
  }
}

Exit ShowRecording(const yd_recording* recording, const std::string& file, bool json) {
  const auto start = Make<GameHandle>(yd_recording_start, recording, nullptr);
  if (!json) PrintMap(start.get(), YD_VIEW_ALL_SEEING);
  const auto first = Get<yd_summary>(yd_game_summary, start.get());
  yd_recorded last{.status = first.status, .steps = first.steps, .turn = first.turn};
  for (size_t entry = 0; entry < yd_recording_length(recording); ++entry) {
    last = Get<yd_recorded>(yd_recording_entry, recording, entry);
    ShowEntry(recording, entry, last, json);
  }
  const char* status = NameIn(YD_TABLE_GAME_STATUSES, last.status);
  if (json) {
    PrintLine({{"kind", "summary"},
               {"status", status},
               {"turn", last.turn},
               {"steps", last.steps},
               {"seed", first.seed},
               {"role", first.role},
               {"assisted", first.assisted != 0},
               {"file", file}});
  } else {
    std::cout << Harmless(file) << ": " << status << " on turn " << last.turn << ", after "
              << last.steps << " steps" << (first.assisted != 0 ? ", assisted\n" : "\n");
  }
  return Exit::kSuccess;
}

Exit VerifyRecording(const yd_recording* recording, const std::string& file, bool json) {
  constexpr std::array kVerdicts{"verified", "differs", "other_revision", "cut_short"};
  yd_verification result{.size = sizeof result};
  yd_error error{};
  const yd_status status = yd_recording_verify(recording, nullptr, &result, &error);
  if (status != YD_OK && status != YD_CHECK_FAILED) ThrowFailure(error);
  if (json) {
    Json summary{{"kind", "summary"},
                 {"file", file},
                 {"verdict", kVerdicts.at(result.verdict)},
                 {"matched", result.matched},
                 {"hash", HashText(result.hash)}};
    if (result.matched > 0) {
      const auto last = Get<yd_recorded>(yd_recording_entry, recording, result.matched - 1);
      summary.update({{"status", NameIn(YD_TABLE_GAME_STATUSES, last.status)},
                      {"turn", last.turn},
                      {"steps", last.steps}});
    }
    PrintLine(summary);
  }
  if (status != YD_OK) ThrowFailure(error);
  if (!json) {
    std::cout << Tinted(Tint::kGreen, "verified ") << Harmless(file) << ": " << result.matched
              << " steps, hash " << HashText(result.hash) << '\n';
  }
  return Exit::kSuccess;
}

}  // namespace

Exit Replay(const ReplayFlags& flags, bool json) {
  Exit worst = Exit::kSuccess;
  for (const std::string& file : flags.files) {
    try {
      const std::string bytes = ReadFile(file);
      AboutFile(file, [&] {
        const auto recording = Make<RecordingHandle>(yd_recording_open, TextOf(bytes));
        return (flags.verify ? VerifyRecording : ShowRecording)(recording.get(), file, json);
      });
    } catch (const Failure& failure) {
      worst = std::max(worst, Complain(failure));
    }
  }
  return worst;
}

}  // namespace yendor::cli
