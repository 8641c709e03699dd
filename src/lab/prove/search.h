// The search itself. It finds routes; prove.cpp makes scenarios of them.
#pragma once

#include <optional>
#include <vector>

#include "lab/claims.h"
#include "lab/moves.h"
#include "lab/prove/graph.h"
#include "lab/prove/outcomes.h"

namespace yendor::lab {

// A way from the search's start to one of its states.
struct Route {
  std::vector<std::string> lines;
  std::vector<TracedRoll> rolls;
  Position end;
};

class Search {
 public:
  Search(Position start, const Claims& claims, Moves& moves, const ProofSettings& settings,
         Omissions& omissions);

  // Nothing if it has paused after about so many more steps. It may then be run again.
  std::optional<ProofEnd> Run(int depth, uint64_t steps);

  ProofProgress progress() const;
  // After kCounterexample, with the state in which it happened.
  const Breach& breach() const { return breach_; }
  StateId breached() const { return breached_; }
  // The nearest that meets the goal.
  std::optional<StateId> goal() const { return goal_; }
  StateGraph& graph() { return graph_; }
  Route RouteTo(StateId state);

 private:
  struct Recalled {
    StateId state = 0;  // The start is never kept here, so 0 means none.
    Position position;
  };

  void ExpandThroughMoves(StateId state);
  void Expand(StateId state);
  void Try(StateId state, const Position& from, uint32_t index, const Move& move);
  StateId Record(const Position& position, StateRecord record, std::span<const int32_t> results);
  void CountStep();
  const Position& Recall(StateId state);
  void Replay(StateId state, Position& position, const Move& move);

  const Position start_;
  const Claims& claims_;
  Moves& moves_;
  const ProofSettings& settings_;
  Outcomes outcomes_;
  StateGraph graph_;
  std::vector<StateId> layer_;       // Of this depth.
  size_t expanded_ = 0;              // Of those.
  std::vector<StateId> frontier_;    // To be expanded at the next depth.
  std::vector<StateId> unfinished_;  // In the middle of a line, so of this depth.
  std::vector<StateId> successors_;
  // The latest state recalled at each number of steps. States are expanded in the order of their
  // parents, so the way to the next one is nearly all here.
  std::vector<Recalled> recalled_;
  Position next_;
  EventLog log_;
  Trace trace_;
  int depth_ = 0;
  uint64_t steps_ = 0;
  std::optional<ProofEnd> stop_;
  std::optional<StateId> goal_;
  Breach breach_;
  StateId breached_ = 0;
};

}  // namespace yendor::lab
