// Recordings: writing one, reading one without simulating, and verifying one by simulating.
// docs/files.md describes the format.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "store/recorded_step.h"

namespace yendor {

class Recorder {
 public:
  // A recording may start at any step of a game.
  explicit Recorder(const Game& start);

  // Call after every input that the game accepted, with the game and its log as they then are.
  void Add(Input input, const Game& game, const EventLog& log);

  // The whole file so far. Recording may go on afterwards.
  std::string Bytes() const;

 private:
  std::string sealed_;  // Whole chunks, which never change again.
  std::vector<RecordedStep> unsealed_;
  size_t unsealed_events_ = 0;
};

struct Recording {
  uint32_t rules_revision = 0;
  std::string start;  // A save file.
  std::vector<RecordedStep> steps;
  bool cut_short = false;  // The file stops before its last chunk; these are the steps up to there.
};

// Needs no content and runs no rule.
absl::StatusOr<Recording> ReadRecording(std::string_view bytes);

// kOtherRevision is a difference in a recording made under another revision of the rules.
YD_ENUM(Verdict, kVerified, kDiffers, kOtherRevision, kCutShort)

struct Verification {
  Verdict verdict = Verdict::kVerified;
  size_t matched = 0;  // So many steps agree; steps[matched] is the first that does not.
  uint64_t hash = 0;   // Of the game where the simulation stopped.
  // The first part of the state that differs: "hero", "map", "monsters", "items" or "rest". Empty
  // if the state agrees.
  std::string subsystem;
  // The first event that differs. One is absent if the other side has more events.
  std::optional<RecordedEvent> recorded;
  std::optional<RecordedEvent> simulated;
  std::string explanation;  // All of this in one sentence.
};

// Plays the inputs again from the start. It fails only if the start cannot be loaded.
absl::StatusOr<Verification> Verify(std::shared_ptr<const Content> content,
                                    const Recording& recording);

// Gives a game one input, as its host did. On failure the game is unchanged.
absl::Status ApplyInput(Game& game, const Input& input, EventLog& log);

}  // namespace yendor
