// Plays a game as the choices say, and crashes if the engine breaks a promise.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "audit/audit.h"
#include "content/scenario.h"
#include "state/trace.h"
#include "store/input.h"
#include "support/choices.h"

namespace yendor::fuzz {

// Prints the cause and aborts, which libFuzzer reports as a finding.
[[noreturn]] void Crash(const std::string& cause);

class Player {
 public:
  // Called after each input that the game accepts, with the game as it was before.
  using Watcher = std::function<void(const Player&, const Game& before, const Input&)>;

  Player(Game game, Choices& choices, Watcher watcher)
      : game_(std::move(game)), choices_(choices), watcher_(std::move(watcher)) {}

  // Watchers. The first checks a step against every audit; the second only looks at it, for a
  // forged game, whose past the audits of a step cannot know.
  static void Audit(const Player& player, const Game& before, const Input& input);
  static void Look(const Player& player, const Game& before, const Input& input);

  // Plays up to `steps` steps of the script, and stops early at a line that is bad or fails.
  void FollowScript(const Scenario& scenario, const EventLog& start, int steps);
  // One move, which is usually a legal action.
  void Move();
  // Returns whether the game accepted it.
  bool Give(const Input& input);
  // Goes on with a saved and reloaded copy.
  void Reload();
  void Require(const std::optional<Violation>& violation) const;

  const Game& game() const { return game_; }
  const EventLog& log() const { return log_; }
  // What may be supplied when the game asks for bones. It must outlive the player.
  void OfferBones(const std::vector<Bones>& records) { bones_ = &records; }

 private:
  void MoveOddly();
  Action PickLegal();
  void AnswerForBones();
  void ForceRoll();

  Game game_;
  Game before_;
  EventLog log_;
  Trace trace_;
  Action latest_{.verb = Verb::kWait};
  Choices& choices_;
  Watcher watcher_;
  const std::vector<Bones>* bones_ = nullptr;
};

}  // namespace yendor::fuzz
