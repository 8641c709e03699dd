#include "store/recording/recorder.h"

#include <algorithm>
#include <utility>

#include "store/save_file.h"
#include "view/names.h"

namespace yendor::store {
namespace {

// Snapshots grow with the dungeon, so they also grow rarer, and keep to a few bytes a step.
constexpr int64_t kLeastStepsBetweenSnapshots = 4096;
constexpr int64_t kSnapshotBytesPerStep = 3;

std::vector<uint8_t> SnapshotOf(const Game& game) {
  const std::string save = WriteSave(game);
  return {save.begin(), save.end()};
}

}  // namespace

Recorder::Recorder(const Game& start) : witness_(start.ruleset->altered_options) {
  writer_->chunk().preface = PrefaceOf(start);
  writer_->chunk().looks = LooksOf(start.content());
  AddEntry({.kind = InputKind::kStart}, start, {});
  TakeSnapshot(start);
  Seal();
}

Recorder::Recorder(const Recording& recording, const Game& end)
    : witness_(end.ruleset->altered_options),
      chain_(recording.last_checksum()),
      chunks_(static_cast<uint32_t>(recording.frames().size())),
      latest_snapshot_(recording.latest_snapshot()),
      steps_to_snapshot_(kLeastStepsBetweenSnapshots) {}

void Recorder::Add(Input input, const Game& game, const EventLog& log) {
  if (!input.is_step()) {
    entry_.changes.push_back(std::move(input));
    return;
  }
  AddEntry(std::move(input), game, log);
  if (--steps_to_snapshot_ <= 0 && writer_->full() && !game.over()) TakeSnapshot(game);
  if (writer_->full()) Seal();
}

void Recorder::AddEntry(Input input, const Game& game, const EventLog& log) {
  entry_.input = std::move(input);
  witness_.Observe(game, log, entry_);
  writer_->Add(entry_, witness_.hashes());
  entry_.changes.clear();
}

void Recorder::TakeSnapshot(const Game& game) {
  const std::vector<uint8_t>& snapshot = writer_->chunk().snapshot = SnapshotOf(game);
  steps_to_snapshot_ =
      std::max(kLeastStepsBetweenSnapshots, std::ssize(snapshot) / kSnapshotBytesPerStep);
}

void Recorder::Seal() {
  if (writer_->entries() == 0) return;
  Chunk& chunk = writer_->chunk();
  chunk.earlier_snapshot = latest_snapshot_;
  ready_ += WriteChunk(chunk, {chain_, writer_->entries()});
  chain_ = LastChecksum(ready_);
  if (!chunk.snapshot.empty()) latest_snapshot_ = chunks_;
  ++chunks_;
  writer_ = std::make_unique<ChunkWriter>();
}

std::string Recorder::Rest(const Game* game) const {
  Chunk chunk = writer_->chunk();
  chunk.trailing = entry_.changes;
  chunk.earlier_snapshot = latest_snapshot_;
  chunk.last = true;
  if (game != nullptr) {
    chunk.cause_of_death = view::CauseOfDeath(*game);
    // So that an unfinished game can go on at once, and under later rules too.
    if (!game->over()) chunk.snapshot = SnapshotOf(*game);
  }
  return ready_ + WriteChunk(chunk, {chain_, writer_->entries()});
}

}  // namespace yendor::store
