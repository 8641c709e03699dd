#include "store/sessions.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "lab/script.h"
#include "turn/scenario_start.h"

namespace yendor::test {

std::vector<std::string> ScenariosIn(std::string_view folder) {
  const std::filesystem::path root(YENDOR_SOURCE_DIR);
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(root / folder)) {
    if (entry.path().extension() == ".toml") paths.push_back(entry.path().lexically_relative(root));
  }
  std::ranges::sort(paths);
  return paths;
}

Session PlayFile(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(std::filesystem::path(YENDOR_SOURCE_DIR) / path).rdbuf();
  const Scenario scenario = Unwrap(ParseScenario(*BuiltInContent(), text.str(), path));
  EventLog log;
  Session session{.start = Unwrap(StartScenario(scenario, {}, BuiltInContent(), true, log))};
  Game& game = session.end = session.start;
  store::Recorder recorder(game);
  lab::Script script(game, {.file = path, .origin = scenario.origin});
  REQUIRE_FALSE(script.Load(game, scenario).has_value());
  script.Observe(game, log);
  for (lab::Cue cue = script.Next(game); cue.kind != lab::CueKind::kFinished;
       cue = script.Next(game)) {
    if (cue.kind == lab::CueKind::kFailed) FAIL(cue.fault.message);
    const Input input = cue.kind == lab::CueKind::kAct ? Input::Of(cue.action) : Input::OfBones("");
    REQUIRE(ApplyInput(game, input, log).ok());
    script.Observe(game, log);
    recorder.Add(input, game, log);
    session.inputs.push_back(input);
  }
  session.recording = recorder.Rest(&game);
  return session;
}

}  // namespace yendor::test
