// An open recording. It never changes, needs no content and runs no rule.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "store/recording/chunk_coding.h"

namespace yendor::store {

class Recording {
 public:
  struct PlacedFrame : Frame {
    uint32_t first_step = 0;

    uint32_t end_step() const { return first_step + entries; }
  };

  // Checks every checksum, but unpacks only the first chunk and the last.
  static absl::StatusOr<std::shared_ptr<const Recording>> Open(std::string_view bytes);

  const Preface& preface() const { return preface_; }
  // A blank for a glyph that the recording does not describe.
  const GlyphLook& LookOf(Glyph glyph) const;
  // The first step is where recording began, and has no input or events of its own.
  uint32_t first_step() const { return preface_.first_step; }
  uint32_t last_step() const { return frames_.back().end_step() - 1; }
  const std::string& cause_of_death() const { return cause_of_death_; }

  // The file stops before a last chunk; all the rest is about its whole chunks.
  bool cut_short() const { return cut_short_; }
  size_t whole_size() const { return whole_size_; }
  uint64_t last_checksum() const {
    return LastChecksum(std::string_view(bytes_).substr(0, whole_size_));
  }
  uint32_t latest_snapshot() const { return latest_snapshot_; }

  const std::vector<PlacedFrame>& frames() const { return frames_; }
  // Which of the frames has this step, which must be one of the recording's.
  size_t FrameWith(uint32_t step) const;
  absl::StatusOr<std::unique_ptr<ChunkReader>> Read(size_t frame, ChunkReader::Scenes scenes) const;

 private:
  absl::Status FindFrames();
  absl::Status ReadEnds();

  std::string bytes_;
  std::vector<PlacedFrame> frames_;
  size_t whole_size_ = 0;
  Preface preface_;
  std::vector<GlyphLook> looks_;
  std::vector<uint16_t> look_numbers_;  // For each glyph, its place in `looks_`.
  std::string cause_of_death_;
  uint32_t latest_snapshot_ = 0;
  bool cut_short_ = false;
};

// A place in a recording. Stepping forward reads one entry, and any other seek at most one chunk.
class Playback {
 public:
  explicit Playback(std::shared_ptr<const Recording> recording)
      : recording_(std::move(recording)) {}

  // The step must be one of the recording's. After a failure it is where it was.
  absl::Status Seek(uint32_t step);

  const Recording& recording() const { return *recording_; }
  // Both need a successful seek.
  uint32_t step() const { return step_; }
  const Entry& entry() const { return reader_->entry(); }

 private:
  absl::Status Reach(uint32_t step);

  std::shared_ptr<const Recording> recording_;
  std::unique_ptr<ChunkReader> reader_;
  size_t frame_ = 0;
  uint32_t step_ = 0;
};

absl::Status Misassembled(std::string_view fault);

}  // namespace yendor::store
