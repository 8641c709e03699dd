#include "store/recording/restore.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "store/save_file.h"

namespace yendor::store {
namespace {

constexpr auto kInputsOnly = ChunkReader::Scenes::kSkipped;

bool Applies(Game& game, std::span<const Input> inputs, EventLog& log) {
  return std::ranges::all_of(inputs,
                             [&](const Input& input) { return ApplyInput(game, input, log).ok(); });
}

// Plays a chunk's inputs as far as `step`. False if the game no longer goes as it did.
absl::StatusOr<bool> PlayChunk(const Recording& recording, size_t frame, uint32_t step,
                               Game& game) {
  const auto opened = recording.Read(frame, kInputsOnly);
  if (!opened.ok()) return opened.status();
  ChunkReader& reader = **opened;
  const Recording::PlacedFrame& placed = recording.frames()[frame];
  const Entry& entry = reader.entry();
  EventLog log;
  for (uint32_t next = placed.first_step; next < placed.end_step() && next <= step; ++next) {
    if (absl::Status status = reader.Next(); !status.ok()) return status;
    if (!Applies(game, entry.changes, log) || !Applies(game, {&entry.input, 1}, log)) return false;
  }
  if (placed.entries > 0 && entry.digests != DigestsOf(HashSubsystems(game))) return false;
  return reader.entries_read() < placed.entries || Applies(game, reader.chunk().trailing, log);
}

}  // namespace

absl::StatusOr<Game> RestoreGame(const Recording& recording, std::shared_ptr<const Content> content,
                                 uint32_t step) {
  const auto& frames = recording.frames();
  // A recording that ends with a full chunk has one more, with no step but a snapshot.
  const size_t goal = step == recording.last_step() ? frames.size() - 1 : recording.FrameWith(step);
  absl::StatusOr<Chunk> chunk = ReadChunk(frames[goal]);
  if (!chunk.ok()) return chunk.status();
  if (step + 1 == frames[goal].end_step() && !chunk->snapshot.empty()) {
    return ReadSave(std::move(content), AsText(chunk->snapshot));
  }

  const size_t base = chunk->earlier_snapshot;
  if (base >= goal) return Misassembled("has no snapshot where it says");
  chunk = ReadChunk(frames[base]);
  if (!chunk.ok()) return chunk.status();
  absl::StatusOr<Game> game = ReadSave(std::move(content), AsText(chunk->snapshot));
  for (size_t frame = base + 1; frame <= goal && game.ok(); ++frame) {
    const absl::StatusOr<bool> agrees = PlayChunk(recording, frame, step, *game);
    if (!agrees.ok()) return agrees.status();
    if (!*agrees) {
      return absl::FailedPreconditionError(
          absl::StrCat("today's rules do not lead to step ", step,
                       " as it was recorded; the game can go on from step ",
                       frames[base].end_step() - 1, ", which has a snapshot"));
    }
  }
  return game;
}

}  // namespace yendor::store
