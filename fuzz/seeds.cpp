// fuzz_seeds DIR writes a first corpus for each target, as DIR/actions and DIR/save.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

#include "starts.h"
#include "store/bones_file.h"
#include "store/frame.h"
#include "store/recording.h"
#include "store/save_file.h"
#include "turn/scenario_start.h"

namespace yendor::fuzz {
namespace {

namespace fs = std::filesystem;
using store::FileKind;

constexpr uint8_t kScriptedSteps = 255;
constexpr size_t kRandomBytes = 256;

class Corpus {
 public:
  explicit Corpus(fs::path folder) : folder_(std::move(folder)) { fs::create_directories(folder_); }

  void Add(const std::string& bytes) {
    std::ofstream file(folder_ / ("seed-" + std::to_string(++count_)), std::ios::binary);
    if (!(file << bytes).flush()) Crash("cannot write to " + folder_.string());
  }
  void Add(Wrapping wrapping, const std::string& bytes) {
    Add(static_cast<char>(wrapping) + bytes);
  }

 private:
  fs::path folder_;
  int count_ = 0;
};

// FuzzedDataProvider takes its numbers from the end.
void SeedActions(size_t start, Corpus& corpus) {
  Stream noise{start};
  std::string moves;
  for (size_t index = 0; index < kRandomBytes; ++index) moves += static_cast<char>(noise.Next());
  corpus.Add(moves + '\0' + static_cast<char>(start));
  corpus.Add({static_cast<char>(kScriptedSteps), static_cast<char>(start)});
}

void SeedFiles(const Scenario& scenario, Corpus& corpus) {
  EventLog log;
  auto game = StartScenario(scenario, {}, BuiltInContent(), false, log);
  if (!game.ok()) Crash(game.status().ToString());
  const auto add_save = [&] {
    corpus.Add(Wrapping::kSavePayload,
               store::ReadFrame(FileKind::kSave, WriteSave(*game))->payload);
  };
  add_save();
  Recorder recorder(*game);
  PlayScript(scenario, kScriptedSteps, *game, log, [&](const Game& before, const Input& input) {
    recorder.Add(input, *game, log);
    if (game->schedule.question.open() || before.schedule.question.open()) add_save();
  });
  add_save();

  const std::string recording = recorder.Bytes();
  const size_t first = store::ReadFrame(FileKind::kRecording, recording)->size;
  const uint64_t chain = store::LastChecksum(recording.substr(0, first));
  corpus.Add(Wrapping::kWholeFile, recording);
  corpus.Add(Wrapping::kChunkPayload,
             store::ReadFrame(FileKind::kRecording, recording.substr(first), chain)->payload);
}

void WriteSeeds(const fs::path& folder) {
  Corpus actions(folder / "actions");
  Corpus files(folder / "save");
  for (size_t start = 0; start < Starts().size(); ++start) {
    SeedActions(start, actions);
    SeedFiles(Starts()[start], files);
  }
  for (const Bones& record : SampleBones()) {
    const std::string file = WriteBones(*BuiltInContent(), record);
    files.Add(Wrapping::kBonesPayload, store::ReadFrame(FileKind::kBones, file)->payload);
  }
}

}  // namespace
}  // namespace yendor::fuzz

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: fuzz_seeds DIR\n";
    return 2;
  }
  yendor::fuzz::WriteSeeds(arguments[1]);
  return 0;
}
