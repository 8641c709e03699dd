// Entries into a chunk, and out of it. Nothing carries over from one chunk to the next, so any can
// be read alone.
#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "store/recording/event_coder.h"
#include "store/recording/picture_coder.h"

namespace yendor::store {

template <class Tables>
struct TrackCoder {
  template <class AnyTrack>
  TrackCoder(Tables& tables, AnyTrack& track) : events(tables, track), picture(tables, track) {}

  EventCoder<Tables> events;
  PictureCoder<Tables> picture;
};

// Its parts point at each other, so it stays where it is made. So does a ChunkReader.
class ChunkWriter {
 public:
  ChunkWriter() = default;
  ChunkWriter(const ChunkWriter&) = delete;
  ChunkWriter& operator=(const ChunkWriter&) = delete;

  // It leaves the entry as it is.
  void Add(Entry& entry, const SubsystemHashes& hashes);

  Chunk& chunk() { return chunk_; }
  const Chunk& chunk() const { return chunk_; }
  uint32_t entries() const { return entries_; }
  bool full() const;

 private:
  void WriteInput(const Input& input);
  void WriteDigests(const Digests& digests);

  Chunk chunk_;
  OutTables tables_{chunk_};
  OutTape actions_{chunk_.actions};
  TrackCoder<OutTables> hero_{tables_, chunk_.hero};
  TrackCoder<OutTables> all_seeing_{tables_, chunk_.all_seeing};
  Digests digests_{};
  uint32_t entries_ = 0;
};

class ChunkReader {
 public:
  // Without scenes, it reads only the inputs and digests, which is many times quicker.
  enum class Scenes : uint8_t { kRead, kSkipped };

  ChunkReader(Chunk chunk, Scenes scenes) : chunk_(std::move(chunk)), scenes_(scenes) {}
  ChunkReader(const ChunkReader&) = delete;
  ChunkReader& operator=(const ChunkReader&) = delete;

  // The frame says how many entries there are. After a failure the reader is of no more use.
  absl::Status Next();

  const Chunk& chunk() const { return chunk_; }
  const Entry& entry() const { return entry_; }
  uint32_t entries_read() const { return entries_read_; }

 private:
  Input ReadInput();
  void ReadDigests();

  const Chunk chunk_;
  Scenes scenes_;
  InTables tables_{chunk_};
  InTape actions_{chunk_.actions};
  std::span<const Input> inputs_{chunk_.inputs};
  std::span<const uint8_t> digests_{chunk_.digests};
  TrackCoder<InTables> hero_{tables_, chunk_.hero};
  TrackCoder<InTables> all_seeing_{tables_, chunk_.all_seeing};
  Entry entry_;
  uint32_t entries_read_ = 0;
};

}  // namespace yendor::store
