#include "cli/replay/reel.h"

#include "absl/strings/str_cat.h"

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

std::string DescribeInput(const yd_input& input) {
  const yd_action& action = input.action;
  if (action.verb == 0)
    return absl::StrCat("(", input.kind, input.text[0] != '\0' ? " " : "", input.text, ")");
  std::string line = NameIn(YD_TABLE_VERBS, action.verb);
  if (action.verb == YD_VERB_ANSWER) {
    return action.object == 0 ? line + " " + input.text
                              : absl::StrCat(line, " (suggestion ", action.object, ")");
  }
  if (action.object != 0) line += " " + DescribeObject(action.object);
  if (action.count != 0) absl::StrAppend(&line, " ", action.count);
  if (action.target != 0) line += " " + DescribeTarget(action);
  return line;
}

}  // namespace

Reel::Reel(const std::string& file)
    : file_(file),
      recording_(OpenRecording(file)),
      facts_(Get<yd_recording_facts>(yd_recording_describe, recording_.get())),
      playback_(AboutFile(
          file, [&] { return Make<PlaybackHandle>(yd_playback_new, recording_.get()); })) {}

std::vector<std::string> Reel::Inputs() const {
  std::vector<std::string> lines(yd_playback_input_count(playback_.get()));
  for (size_t index = 0; index < lines.size(); ++index) {
    lines[index] = DescribeInput(Get<yd_input>(yd_playback_input, playback_.get(), index));
  }
  return lines;
}

}  // namespace yendor::cli
