#include "store/recording/recording.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "absl/strings/ascii.h"

namespace yendor::store {
namespace {

// Real games unpack to less than twenty times their size.
constexpr size_t kMostUnpackedPerByte = 200;

}  // namespace

absl::Status Misassembled(std::string_view fault) {
  return Refusal(absl::StatusCode::kDataLoss, FileKind::kRecording, fault);
}

absl::StatusOr<std::shared_ptr<const Recording>> Recording::Open(std::string_view bytes) {
  auto recording = std::make_shared<Recording>();
  recording->bytes_ = bytes;
  absl::Status status = recording->FindFrames();
  if (status.ok()) status = recording->ReadEnds();
  if (!status.ok()) return status;
  return recording;
}

absl::Status Recording::FindFrames() {
  size_t allowance = kLargestPayload + kMostUnpackedPerByte * bytes_.size();
  while (frames_.empty() || whole_size_ < bytes_.size()) {
    const absl::StatusOr<Frame> frame =
        ReadFrame(FileKind::kRecording, std::string_view(bytes_).substr(whole_size_),
                  frames_.empty() ? 0 : last_checksum());
    if (!frame.ok() && frames_.empty()) return frame.status();
    if (absl::IsOutOfRange(frame.status())) break;
    if (absl::IsInvalidArgument(frame.status())) {
      return Misassembled("has been altered: a chunk is not one");
    }
    if (!frame.ok()) return frame.status();
    if (frame->plain_size > allowance || frame->entries > kMostEntriesInChunk) {
      return Refusal(absl::StatusCode::kResourceExhausted, FileKind::kRecording,
                     "is too large: it unpacks to far more than any game of its size");
    }
    allowance -= frame->plain_size;
    frames_.push_back({*frame});
    whole_size_ += frame->size();
  }
  return absl::OkStatus();
}

absl::Status Recording::ReadEnds() {
  absl::StatusOr<Chunk> first = ReadChunk(frames_.front());
  if (!first.ok()) return first.status();
  if (frames_.front().entries != 1 || first->snapshot.empty()) return Misassembled("has no start");
  preface_ = std::move(first->preface);
  uint32_t step = preface_.first_step;
  // A real step takes several bytes, for its hashes alone.
  const size_t most_steps =
      std::min<size_t>(std::numeric_limits<uint32_t>::max(), step + bytes_.size());
  for (PlacedFrame& frame : frames_) {
    if (frame.entries > most_steps - step) {
      return Misassembled("has more steps than a game of its size can");
    }
    frame.first_step = std::exchange(step, step + frame.entries);
  }

  looks_.push_back({.symbol = " "});
  look_numbers_.resize(kNoGlyph + 1);
  for (GlyphLook& look : first->looks) {
    const bool printable = look.symbol.size() == 1 && absl::ascii_isprint(look.symbol[0]) &&
                           look.color < kCountOf<Color>;
    if (look.glyph < 0 || look.glyph > kNoGlyph || look_numbers_[look.glyph] != 0 || !printable) {
      return Misassembled("describes a glyph wrongly");
    }
    look_numbers_[look.glyph] = static_cast<uint16_t>(looks_.size());
    looks_.push_back(std::move(look));
  }

  const absl::StatusOr<Chunk> last = ReadChunk(frames_.back());
  if (!last.ok()) return last.status();
  cause_of_death_ = last->cause_of_death;
  cut_short_ = !last->last || whole_size_ < bytes_.size();
  latest_snapshot_ =
      last->snapshot.empty() ? last->earlier_snapshot : static_cast<uint32_t>(frames_.size() - 1);
  return absl::OkStatus();
}

const GlyphLook& Recording::LookOf(Glyph glyph) const {
  return looks_[glyph >= 0 && glyph <= kNoGlyph ? look_numbers_[glyph] : 0];
}

size_t Recording::FrameWith(uint32_t step) const {
  const auto found = std::ranges::upper_bound(frames_, step, {}, &PlacedFrame::end_step);
  return static_cast<size_t>(found - frames_.begin());
}

absl::StatusOr<std::unique_ptr<ChunkReader>> Recording::Read(size_t frame,
                                                             ChunkReader::Scenes scenes) const {
  absl::StatusOr<Chunk> chunk = ReadChunk(frames_[frame]);
  if (!chunk.ok()) return chunk.status();
  return std::make_unique<ChunkReader>(*std::move(chunk), scenes);
}

absl::Status Playback::Seek(uint32_t step) {
  const bool was_somewhere = reader_ != nullptr;
  absl::Status status = Reach(step);
  if (status.ok()) return status;
  reader_ = nullptr;
  if (was_somewhere) Reach(step_).IgnoreError();  // It has been read once already.
  return status;
}

absl::Status Playback::Reach(uint32_t step) {
  const auto& frames = recording_->frames();
  if (reader_ == nullptr || step < step_ || step >= frames[frame_].end_step()) {
    frame_ = recording_->FrameWith(step);
    auto reader = recording_->Read(frame_, ChunkReader::Scenes::kRead);
    if (!reader.ok()) return reader.status();
    reader_ = *std::move(reader);
  }
  while (frames[frame_].first_step + reader_->entries_read() <= step) {
    absl::Status status = reader_->Next();
    if (!status.ok()) return status;
  }
  step_ = step;
  return absl::OkStatus();
}

}  // namespace yendor::store
