// Plays one game under its checks, as `yendor run` would. Finding a failure and shrinking it share
// this, so that they cannot disagree.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "lab/claims.h"
#include "lab/moves.h"

namespace yendor::lab {

// What a bones directory would hold, by key.
using Graveyard = std::map<std::string, std::string>;

// Everything that decides how a game starts.
struct Setup {
  std::string name;
  std::string text;  // A scenario.
  ScenarioOverrides overrides;
  std::vector<ForceSpec> forced;  // Besides the scenario's own.
  bool wants_bones = false;
};

struct Match {
  Position position;
  Graveyard graveyard;

  bool awaits_bones() const { return position.game.schedule.question.topic == Topic::kBones; }
};

// Hears of every step of the engine, the start included.
using Spectator = std::function<void(const EventLog&, const Trace&)>;

class Referee {
 public:
  // Starts the game and answers for its first level's bones. An error if the setup is refused.
  static absl::StatusOr<Referee> Open(const Setup& setup, std::shared_ptr<const Content> content,
                                      Graveyard graveyard, const Spectator& spectator);

  const Scenario& scenario() const { return scenario_; }
  const query::Tags& tags() const { return tags_; }
  const Claims& claims() const { return *claims_; }
  const Match& start() const { return start_; }
  const std::optional<Breach>& breach_at_start() const { return breach_at_start_; }

  // What a step needs, kept so that its memory is reused.
  struct Bench {
    EventLog log;
    Trace trace;
    Game before;
    bool checked = true;
    EnumSet<TwinAudit> twins;
  };

  // While the match awaits bones, the move is ignored and the graveyard answers.
  std::optional<Breach> Play(Match& match, const Move& move, Bench& bench) const;

 private:
  Referee() = default;
  std::optional<Breach> PlayUnguarded(Match& match, const Move& move, Bench& bench) const;

  Scenario scenario_;
  query::Tags tags_;
  std::optional<Claims> claims_;
  Match start_;
  std::optional<Breach> breach_at_start_;
};

}  // namespace yendor::lab
