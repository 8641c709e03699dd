#include "store/recording.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "store/decoder.h"
#include "store/encoder.h"
#include "store/save_file.h"

namespace yendor {
namespace {

// Enough for zstd to find the repetition, and little enough to lose in a crash.
constexpr size_t kStepsPerChunk = 256;
constexpr size_t kEventsPerChunk = 8192;
constexpr size_t kLargestRecording = size_t{1} << 30;  // Decoded.

// A chunk names everything by string, so it needs neither content nor texts.
std::string WriteChunk(const store::Chunk& chunk, uint64_t chain) {
  const Content content;
  const Texts texts;
  return store::Encoder(content, texts).Finish(store::FileKind::kRecording, chunk, chain);
}

absl::Status Misassembled(std::string_view fault) {
  return store::Refusal(absl::StatusCode::kDataLoss, store::FileKind::kRecording, fault);
}

absl::Status TakeChunk(store::Chunk& chunk, uint32_t rules_revision, Recording& recording) {
  const bool first = recording.start.empty();
  if (first == chunk.start.empty()) return Misassembled("has no start, or more than one");
  if (first) {
    recording.rules_revision = rules_revision;
    recording.start.assign(chunk.start.begin(), chunk.start.end());
  }
  std::ranges::move(chunk.steps, std::back_inserter(recording.steps));
  return absl::OkStatus();
}

}  // namespace

Recorder::Recorder(const Game& start) {
  const std::string save = WriteSave(start);
  sealed_ = WriteChunk({.start = {save.begin(), save.end()}}, 0);
}

void Recorder::Add(Input input, const Game& game, const EventLog& log) {
  unsealed_.push_back(RecordStep(std::move(input), game, log));
  unsealed_events_ += unsealed_.back().events.size();
  if (unsealed_.size() < kStepsPerChunk && unsealed_events_ < kEventsPerChunk) return;
  sealed_ += WriteChunk({.steps = std::exchange(unsealed_, {})}, store::LastChecksum(sealed_));
  unsealed_events_ = 0;
}

std::string Recorder::Bytes() const {
  return sealed_ + WriteChunk({.steps = unsealed_, .last = true}, store::LastChecksum(sealed_));
}

absl::StatusOr<Recording> ReadRecording(std::string_view bytes) {
  const Content content;
  store::Decoder decoder(store::FileKind::kRecording, content, kLargestRecording);
  Recording recording;
  uint64_t chain = 0;
  for (bool last = false; !last;) {
    const auto frame = store::ReadFrame(store::FileKind::kRecording, bytes, chain);
    if (!recording.start.empty() && (bytes.empty() || absl::IsOutOfRange(frame.status()))) {
      recording.cut_short = true;
      return recording;
    }
    if (!frame.ok()) {
      const bool misplaced = !recording.start.empty() && absl::IsInvalidArgument(frame.status());
      return misplaced ? Misassembled("has been altered: a chunk is not one") : frame.status();
    }
    store::Chunk chunk;
    absl::Status status = decoder.Read(frame->payload, chunk);
    if (status.ok()) status = TakeChunk(chunk, frame->rules_revision, recording);
    if (!status.ok()) return status;
    last = chunk.last;
    chain = store::LastChecksum(bytes.substr(0, frame->size));
    bytes.remove_prefix(frame->size);
  }
  if (!bytes.empty()) return Misassembled("has been altered: bytes follow its end");
  return recording;
}

}  // namespace yendor
