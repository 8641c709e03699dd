// Chooses the fuzzer's moves. Each stretch of play has a mood of its own, since a player who does
// everything equally often does nothing long enough to matter.
#pragma once

#include <optional>
#include <span>

#include "absl/container/flat_hash_map.h"
#include "lab/fuzz/outings.h"
#include "lab/moves.h"

namespace yendor::lab {

// What a scenario tells the player.
struct Guidance {
  Moves moves;
  query::Tags tags;
  Point origin;
  bool lists_actions = false;
  bool lists_answers = false;
  std::vector<Order> script;  // A known way to somewhere deep.
};

class Player {
 public:
  explicit Player(Whim& whim) : whim_(whim) {}

  // A stretch that begins at the start may follow the script for a while.
  void BeginStretch(const Guidance& guidance, bool from_start);
  // A legal move; nothing if the scenario's lists allow none.
  std::optional<Move> Choose(const Position& position, Guidance& guidance);

 private:
  enum class Intent : uint8_t { kImpulse, kFitting, kOuting, kLinger };

  std::optional<Move> AnyListed(const Position& position, Guidance& guidance);
  std::optional<Move> FromScript(const Game& game, const Guidance& guidance);
  Move Answer(const Game& game);
  Action Act(const Game& game);
  std::optional<Action> Pursue(const Game& game);
  std::optional<Action> LeastTried(const Game& game);
  void ChangeIntent(const Game& game);

  Whim& whim_;
  std::vector<Intent> intents_;  // Each as many times as the mood favours it.
  std::vector<Verb> verbs_;      // Likewise.
  Intent intent_ = Intent::kImpulse;
  int steps_left_ = 0;
  Outing outing_;
  size_t next_order_ = 0;
  size_t last_order_ = 0;
  int repeats_done_ = 0;
  int strays_one_in_ = 1;
  absl::flat_hash_map<std::tuple<Verb, ItemKind, Terrain>, uint32_t> tried_;
};

}  // namespace yendor::lab
