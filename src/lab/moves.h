// What the hero may do next in a search.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/scenario.h"
#include "lab/position.h"
#include "lab/script_action.h"
#include "state/trace.h"

namespace yendor::lab {

// One step.
struct Move {
  Action action;  // Without its text, which is `answer`.
  std::string answer;
  std::optional<uint32_t> line;  // The listed line that it belongs to.
  int32_t repeats = 0;           // Of that line, after this step.
  bool confirms = false;         // If this step asks whether the hero meant it.
};

class Moves {
 public:
  // Call it within CatchBadInput.
  Moves(const Scenario& scenario, const Game& start, query::Tags tags);

  // The same position always gives the same list. In the middle of a line, it has one move.
  std::vector<Move> From(const Position& position);
  // The script line that begins with this move.
  std::string LineFor(const Game& game, const Move& move) const;
  // The topics that were answered with the engine's suggestions, for want of listed answers.
  EnumSet<Topic> suggested() const { return suggested_; }
  // The listed lines that no position has allowed.
  std::vector<ScriptLine> Unplayed() const;

 private:
  struct Listed {
    ScriptLine source;
    Order order;
    bool played = false;
  };

  void List(const ScriptLine& line, const std::string& file, const query::Vocabulary& known);
  void AddListed(const Game& game, uint32_t line, int repeats, std::vector<Move>& moves);
  void AddLegal(const Game& game, std::vector<Move>& moves);

  query::Tags tags_;
  Point origin_;
  bool lists_actions_ = false;
  std::vector<Listed> listed_;
  std::vector<Action> legal_;
  EnumSet<Topic> suggested_;
};

void PlayMove(Position& position, const Move& move, EventLog& log, Trace& trace);

}  // namespace yendor::lab
