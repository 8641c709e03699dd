// Anything by which a host changes a game.
#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "state/action.h"
#include "state/event.h"
#include "state/game.h"

namespace yendor {

// kStart stands in for the input of a recording's first entry, which has none.
YD_ENUM(InputKind, kAction, kBones, kReseed, kForce, kWantBones, kStart)

struct Input {
  InputKind kind = InputKind::kAction;
  uint32_t verb = 0;
  uint32_t object = 0;
  uint32_t target = 0;
  int32_t count = 0;
  std::string text;            // An action's answer, or the name of a forced roll.
  std::vector<uint8_t> bones;  // The bones file supplied; empty for none.
  uint64_t seed = 0;
  std::vector<ForcedResult> results;  // None sets the roll free again.
  bool wanted = false;

  static Input Of(const Action& action);
  static Input OfBones(std::string_view file);
  static Input OfReseed(uint64_t seed);
  static Input OfForce(std::string_view roll, std::vector<ForcedResult> results);
  static Input OfWantBones(bool wanted);

  // Its text points into this input. A number that fits no Verb becomes kNone.
  Action action() const;
  // The rest change the game between steps, with no events.
  bool is_step() const {
    return kind == InputKind::kAction || kind == InputKind::kBones || kind == InputKind::kStart;
  }

  bool operator==(const Input&) const = default;
  YD_FIELDS(Input, kind, verb, object, target, count, text, bones, seed, results, wanted)
};

inline std::string_view AsText(const std::vector<uint8_t>& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Gives a game one input, as its host did. On failure the game is unchanged.
absl::Status ApplyInput(Game& game, const Input& input, EventLog& log);

}  // namespace yendor
