// fuzz_seeds DIR writes each target's first corpus to DIR/TARGET.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

#include "store/bones_file.h"
#include "store/save_file.h"
#include "support/files.h"
#include "support/player.h"
#include "support/starts.h"

namespace yendor::fuzz {
namespace {

namespace fs = std::filesystem;
using store::FileKind;

constexpr int kNoisySeeds = 48;

class Corpus {
 public:
  explicit Corpus(fs::path folder) : folder_(std::move(folder)) { fs::create_directories(folder_); }

  void Add(const std::string& bytes) {
    std::ofstream file(folder_ / std::to_string(++count_), std::ios::binary);
    if (!(file << bytes).flush()) Crash("cannot write to " + folder_.string());
  }

  // Any bytes are good choices.
  void AddNoise(size_t length, const std::string& prefix = "") {
    for (int seed = 0; seed < kNoisySeeds; ++seed) {
      std::string bytes = prefix;
      while (bytes.size() < length) bytes += static_cast<char>(noise_.Next());
      Add(bytes);
    }
  }

  void AddLoaderInputs(FileKind kind, const std::string& file) {
    AddNoise(96, {static_cast<char>(Making::kForged)});
    AddNoise(48, {static_cast<char>(Making::kPatched)});
    Add(static_cast<char>(Making::kPayload) + LastPayload(kind, file));
    Add(static_cast<char>(Making::kResealed) + file);
    Add(static_cast<char>(Making::kVerbatim) + file);
  }

 private:
  fs::path folder_;
  Stream noise_;
  int count_ = 0;
};

void WriteSeeds(const fs::path& folder) {
  Corpus(folder / "actions").AddNoise(256);
  Corpus(folder / "api").AddNoise(512);
  Corpus(folder / "saves").AddLoaderInputs(FileKind::kSave, WriteSave(AllSamples().games.front()));
  Corpus(folder / "bones")
      .AddLoaderInputs(FileKind::kBones, WriteBones(*BuiltInContent(), AllSamples().bones.front()));
  Corpus(folder / "recordings").AddLoaderInputs(FileKind::kRecording, SampleRecordings().front());
  Corpus scenarios(folder / "scenarios");
  for (const std::string& text : StartTexts()) scenarios.Add(text);
  Corpus content(folder / "content");
  for (const std::string& text : ContentTexts()) content.Add(text);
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
