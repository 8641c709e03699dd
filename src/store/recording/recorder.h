// Writes a recording as a stream: bytes that it has once given out never change.
#pragma once

#include <memory>
#include <string>

#include "store/recording/chunk_coding.h"
#include "store/recording/recording.h"
#include "store/recording/witness.h"

namespace yendor::store {

class Recorder {
 public:
  // A recording may start at any step of a game.
  explicit Recorder(const Game& start);
  // Goes on from a recording's last whole chunk, after which the game stands as `end`.
  Recorder(const Recording& recording, const Game& end);

  // Call after every input that the game accepted, with the game and its log as they then are.
  void Add(Input input, const Game& game, const EventLog& log);

  // Makes the steps so far ready, though their chunk is not full.
  void Seal();
  // Whole chunks. A host that has stored them may clear it.
  std::string& ready() { return ready_; }
  // What is ready, and a last chunk. Recording may go on as if this had not been asked. Without the
  // game, which may be unsound, it has no snapshot to continue from.
  std::string Rest(const Game* game) const;

 private:
  void AddEntry(Input input, const Game& game, const EventLog& log);
  void TakeSnapshot(const Game& game);

  Witness witness_;
  Entry entry_;
  std::unique_ptr<ChunkWriter> writer_ = std::make_unique<ChunkWriter>();
  std::string ready_;
  uint64_t chain_ = 0;
  uint32_t chunks_ = 0;
  uint32_t latest_snapshot_ = 0;  // Its chunk.
  int64_t steps_to_snapshot_ = 0;
};

}  // namespace yendor::store
