// A scenario's invariants and goal, and so what a search must tell apart.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audit/audit.h"
#include "content/scenario.h"
#include "lab/position.h"
#include "query/condition.h"

namespace yendor::lab {

struct Breach {
  std::string check;  // The audit or invariant. Two games with the same fail in the same way.
  std::string message;
  bool of_invariant = false;  // One of the scenario's own.
};

class Claims {
 public:
  // Call it within CatchBadInput.
  Claims(const Scenario& scenario, const query::Vocabulary& known);

  std::optional<Breach> CheckStart(const Position& start) const;
  std::optional<Breach> CheckStep(const Game& before, const EventLog& log,
                                  const Position& after) const;
  bool has_goal() const { return !goal_.empty(); }
  bool MeetsGoal(const Game& game, const query::Tally& fired) const;
  bool MeetsGoal(const Position& position) const {
    return MeetsGoal(position.game, position.fired);
  }

  // Equal for positions that no move, roll or claim can tell apart, now or later.
  uint64_t KeyOf(const Position& position) const;
  // Roughly what the invariants read here. A new one may be a step toward breaking them.
  uint64_t Signature(const Position& position) const;

 private:
  struct Claim {
    query::Condition condition;
    Location where;
  };
  // A value that HashSituation leaves out. Whatever is above the ceiling compares alike.
  struct Watched {
    query::Value value;
    int64_t ceiling = 0;
  };

  std::vector<Claim> Read(const std::vector<ScriptLine>& lines, const std::string& file,
                          const query::Vocabulary& known);
  void Watch(const query::Value& value, const query::Value& other);
  std::optional<Breach> CheckInvariants(const Position& position) const;
  query::Context ContextOf(const Position& position) const {
    return {.game = position.game, .origin = origin_, .fired = &position.fired};
  }

  Point origin_;
  std::vector<Watched> watched_;
  std::vector<query::Value> essentials_;  // If there are any, they stand for the whole state.
  std::vector<Claim> invariants_;
  std::vector<Claim> goal_;
  std::vector<query::Comparison> comparisons_;  // Of the invariants.
};

Breach BreachOf(const Violation& violation);
Breach BreachOf(const std::exception& thrown);

}  // namespace yendor::lab
