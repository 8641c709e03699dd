#include "starts.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <sstream>

#include "lab/script.h"
#include "store/recording.h"
#include "turn/scenario_start.h"

namespace yendor::fuzz {
namespace {

namespace fs = std::filesystem;

std::vector<Scenario> ReadStarts() {
  std::vector<fs::path> paths;
  for (const char* folder : {"examples", "fuzz/starts"}) {
    for (const auto& entry : fs::directory_iterator(fs::path(YENDOR_SOURCE_DIR) / folder)) {
      if (entry.path().extension() == ".toml") paths.push_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  std::vector<Scenario> starts;
  for (const fs::path& path : paths) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    const auto scenario = ParseScenario(*BuiltInContent(), text.str(), path.filename().string());
    if (!scenario.ok()) Crash(scenario.status().ToString());
    starts.push_back(*scenario);
  }
  return starts;
}

std::vector<Bones> CollectBones() {
  std::vector<Bones> records;
  for (const Scenario& scenario : Starts()) {
    EventLog log;
    auto game = StartScenario(scenario, {}, BuiltInContent(), false, log);
    if (!game.ok()) Crash(game.status().ToString());
    PlayScript(scenario, std::numeric_limits<size_t>::max(), *game, log,
               [](const Game& /*before*/, const Input& /*input*/) {});
    if (game->bones != nullptr) records.push_back(*game->bones);
  }
  if (records.empty()) Crash("no start leaves bones");
  return records;
}

}  // namespace

void Crash(const std::string& cause) {
  std::cerr << cause << '\n';
  std::abort();
}

const std::vector<Scenario>& Starts() {
  static const std::vector<Scenario> kStarts = ReadStarts();
  return kStarts;
}

const std::vector<Bones>& SampleBones() {
  static const std::vector<Bones> kRecords = CollectBones();
  return kRecords;
}

void PlayScript(const Scenario& scenario, size_t steps, Game& game, EventLog& log,
                const Watcher& watcher) {
  lab::Script script(game, {.file = scenario.file_name, .origin = scenario.origin});
  if (const auto fault = script.Load(game, scenario)) Crash(fault->message);
  for (size_t step = 0; step < steps; ++step) {
    script.Observe(game, log);
    const lab::Cue cue = script.Next(game);
    if (cue.kind == lab::CueKind::kFinished || cue.kind == lab::CueKind::kFailed) return;
    const Input input = cue.kind == lab::CueKind::kAct ? Input::Of(cue.action) : Input::OfBones("");
    const Game before = game;
    const absl::Status status = ApplyInput(game, input, log);
    if (!status.ok()) Crash("a script's step was rejected: " + status.ToString());
    watcher(before, input);
  }
}

}  // namespace yendor::fuzz
