// Reads, inspects and verifies a forged recording, through the C API as a viewer would.

#include <array>

#include "store/recording/recording.h"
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

std::string ForgeRecording(Choices& choices) {
  const auto sample = store::Recording::Open(choices.Pick(SampleRecordings())).value();
  Texts texts;
  Forger forger(choices, texts, kNowhere);
  std::string file;
  for (const store::Frame& frame : sample->frames()) {
    Chunk chunk = store::ReadChunk(frame).value();
    store::Link link{file.empty() ? 0 : store::LastChecksum(file), frame.entries};
    // Little comes of a recording whose start is broken.
    const int most_changes = !file.empty() || choices.OneIn(4) ? 3 : 0;
    for (int changes = choices.Between(0, most_changes); changes > 0; --changes) {
      choices.OneIn(16) ? forger.Alter(link.entries) : forger.Alter(chunk);
    }
    file += store::WriteChunk(chunk, link);
  }
  return file;
}

bool Succeeds(yd_status status, const yd_error& error) {
  if (status == YD_FAULT) Crash(error.message);
  return status == YD_OK;
}

void ReadScene(const yd_playback* playback, yd_view view) {
  std::array<char, YD_SQUARES> symbols{};
  std::array<char, 64> message{};
  std::array<yd_item, 4> items{};
  yd_observation observation{.size = sizeof observation,
                             .view = view,
                             .symbols = symbols.data(),
                             .message = message.data(),
                             .inventory = items.data(),
                             .message_capacity = message.size(),
                             .inventory_capacity = items.size()};
  if (yd_playback_observe(playback, &observation, nullptr) != YD_OK) Crash("a view is lost");
  std::array<yd_point, YD_SQUARES> path{};
  for (size_t index = 0; index < yd_playback_event_count(playback, view); ++index) {
    yd_event event{.size = sizeof event};
    if (yd_playback_event(playback, view, index, &event, nullptr) != YD_OK ||
        yd_playback_event_path(playback, view, index, path.data(), path.size(), nullptr) != YD_OK) {
      Crash("an event is lost");
    }
  }
}

void ReadEveryStep(const yd_recording* recording, const yd_recording_facts& facts) {
  yd_error error{};
  yd_playback* playback = nullptr;
  if (!Succeeds(yd_playback_new(recording, &playback, &error), error)) return;
  bool goes_on = true;
  for (uint32_t step = facts.first_step; step <= facts.last_step && goes_on; ++step) {
    // After a failure, the step before must still be there.
    goes_on = Succeeds(yd_playback_seek(playback, step, &error), error);
    ReadScene(playback, YD_VIEW_HERO);
    ReadScene(playback, YD_VIEW_ALL_SEEING);
  }
  yd_playback_free(playback);
}

void PlayOn(const yd_recording* recording, const yd_recording_facts& facts, Choices& choices) {
  yd_error error{};
  yd_game* game = nullptr;
  const uint32_t step = facts.first_step + choices.Byte();
  const yd_status status = choices.OneIn(2)
                               ? yd_recording_resume(recording, nullptr, &game, &error)
                               : yd_recording_game(recording, nullptr, step, &game, &error);
  const yd_action wait{.verb = YD_VERB_WAIT};
  if (Succeeds(status, error)) Succeeds(yd_game_step(game, &wait, &error), error);
  yd_game_free(game);
}

void TryRecording(Choices choices) {
  const std::string file =
      MakeFile(FileKind::kRecording, choices, [&] { return ForgeRecording(choices); });
  const yd_text bytes{file.data(), file.size()};
  yd_error error{};
  yd_buffer json{};
  if (choices.OneIn(kInspectionOdds)) Succeeds(yd_inspect(nullptr, bytes, &json, &error), error);
  yd_recording* recording = nullptr;
  if (!Succeeds(yd_recording_open(bytes, &recording, &error), error)) return;
  yd_recording_facts facts{.size = sizeof facts};
  yd_recording_describe(recording, &facts, nullptr);
  ReadEveryStep(recording, facts);
  PlayOn(recording, facts, choices);
  const yd_verify_config config{.size = sizeof config, .standard = choices.OneIn(4) ? 1U : 0U};
  yd_verification verification{.size = sizeof verification};
  Succeeds(yd_recording_verify(recording, nullptr, &config, &verification, &error), error);
  yd_recording_free(recording);
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryRecording({data, size});
  return 0;
}
