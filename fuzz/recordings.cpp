// Reads, inspects and verifies a forged recording, through the C API as a viewer would.

#include "store/encoder.h"
#include "store/recording.h"
#include "support/files.h"
#include "support/forger.h"
#include "support/player.h"
#include "support/starts.h"
#include "yendor/yendor.h"

namespace yendor::fuzz {
namespace {

using store::Chunk;
using store::FileKind;

constexpr size_t kInspectionOdds = 8;

std::string WriteChunks(const std::vector<Chunk>& chunks) {
  const Texts texts;
  std::string file;
  for (const Chunk& chunk : chunks) {
    file += store::Encoder(*BuiltInContent(), texts)
                .Finish(FileKind::kRecording, chunk, file.empty() ? 0 : store::LastChecksum(file));
  }
  return file;
}

std::string ForgeRecording(Choices& choices) {
  const Recording sample = ReadRecording(choices.Pick(SampleRecordings())).value();
  std::vector<Chunk> chunks{{.start = {sample.start.begin(), sample.start.end()}},
                            {.steps = sample.steps, .last = true}};
  Texts texts;
  Forger forger(choices, texts, kNowhere);
  for (int changes = choices.Between(0, 3); changes > 0; --changes) {
    RecordedStep& step = chunks.back().steps[choices.Below(sample.steps.size())];
    choices.OneIn(2) ? forger.Alter(step.input) : forger.Alter(step);
  }
  if (choices.OneIn(4)) forger.Alter(chunks);
  return WriteChunks(chunks);
}

void ReadEveryEvent(const yd_recording* recording) {
  for (size_t entry = 0; entry < yd_recording_length(recording); ++entry) {
    yd_recorded recorded{.size = sizeof recorded};
    if (yd_recording_entry(recording, entry, &recorded, nullptr) != YD_OK) Crash("a step is lost");
    for (size_t index = 0; index < recorded.event_count; ++index) {
      yd_event event{.size = sizeof event};
      const char* message = nullptr;
      if (yd_recording_event(recording, entry, index, &event, &message, nullptr) != YD_OK) {
        Crash("an event is lost");
      }
    }
  }
}

void TryRecording(Choices choices) {
  const std::string file =
      MakeFile(FileKind::kRecording, choices, [&] { return ForgeRecording(choices); });
  const yd_text bytes{file.data(), file.size()};
  yd_error error{};
  const auto succeeds = [&error](yd_status status) {
    if (status == YD_FAULT) Crash(error.message);
    return status == YD_OK;
  };
  yd_buffer json{};
  if (choices.OneIn(kInspectionOdds)) succeeds(yd_inspect(nullptr, bytes, &json, &error));
  yd_recording* recording = nullptr;
  if (!succeeds(yd_recording_open(bytes, &recording, &error))) return;
  ReadEveryEvent(recording);
  yd_verification verification{.size = sizeof verification};
  succeeds(yd_recording_verify(recording, nullptr, &verification, &error));
  yd_recording_free(recording);
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryRecording({data, size});
  return 0;
}
