// One game being played by script lines, with its output and its files: what `run` and `play`
// share.
#pragma once

#include <optional>
#include <string>

#include "cli/api.h"
#include "cli/bones_directory.h"
#include "cli/files.h"
#include "cli/json_lines.h"

namespace yendor::cli {

struct Display {
  bool json = false;
  bool quiet = false;   // No events.
  bool echoes = false;  // Shows each line before its messages.
  yd_view view = YD_VIEW_ALL_SEEING;
};

// `by_default` is the view unless --view names another.
Display DisplayFor(const PlayFlags& flags, bool json, yd_view by_default);

bool IsScenarioFile(const std::string& file);
ScenarioHandle LoadScenario(const yd_rules* rules, const std::string& file);
GameHandle StartGame(const yd_scenario* scenario, const PlayFlags& flags);

class Session {
 public:
  // Fails, before anything is shown or written, if the script or the output files are no good.
  Session(GameHandle game, const yd_script_config& script, PlayFlags flags, Display display);

  yd_game* game() const { return game_.get(); }
  bool over() const;

  // Shows the start's events, and settles any bones that may replace the first level.
  void Begin();
  void Append(const std::string& line, int number);
  // Plays and shows all the queued lines.
  void PlayQueue();
  // Writes the recording so far, so that it outlives a crash: its full chunks, or everything.
  void StreamRecording(bool everything);
  // For a resumed game, whose recording goes on in the file that it came from.
  void AppendTo(GrowingFile file) { stream_ = std::move(file); }
  // Writes the rest of the recording, the save and any bones.
  void WriteFiles();
  // `more` adds to the JSON.
  void ShowSummary(const Json& more) const;

 private:
  void ShowEvents() const;
  void SupplyBones();

  GameHandle game_;
  ScriptHandle script_;
  PlayFlags flags_;
  Display display_;
  std::optional<BonesDirectory> bones_;
  std::optional<GrowingFile> stream_;
};

}  // namespace yendor::cli
