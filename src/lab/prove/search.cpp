#include "lab/prove/search.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"

namespace yendor::lab {
namespace {

constexpr size_t kRecalledSteps = 128;
constexpr uint64_t kStepsPerReport = 1024;

}  // namespace

Search::Search(Position start, const Claims& claims, Moves& moves, const ProofSettings& settings,
               Omissions& omissions)
    : start_(std::move(start)),
      claims_(claims),
      moves_(moves),
      settings_(settings),
      outcomes_(settings, omissions),
      recalled_(kRecalledSteps) {
  Record(start_, {}, {});
  layer_.swap(frontier_);
}

std::optional<ProofEnd> Search::Run(int depth, uint64_t steps) {
  const uint64_t steps_before = steps_;
  while (!layer_.empty()) {
    if (depth_ >= depth) return ProofEnd::kDepth;
    while (expanded_ < layer_.size()) {
      if (steps_ - steps_before >= steps) return std::nullopt;
      ExpandThroughMoves(layer_[expanded_++]);
      if (stop_) return stop_;
    }
    layer_ = std::exchange(frontier_, {});
    expanded_ = 0;
    ++depth_;
  }
  return ProofEnd::kExhausted;
}

ProofProgress Search::progress() const {
  return {.depth = depth_, .states = graph_.size(), .steps = steps_, .bytes = graph_.bytes()};
}

void Search::ExpandThroughMoves(StateId state) {
  unfinished_.assign(1, state);
  while (!unfinished_.empty() && !stop_) {
    const StateId next = unfinished_.back();
    unfinished_.pop_back();
    Expand(next);
  }
}

void Search::Expand(StateId state) {
  const Position& from = Recall(state);
  const std::vector<Move> moves = moves_.From(from);
  bool complete = true;
  successors_.clear();
  for (uint32_t index = 0; index < moves.size(); ++index) {
    for (outcomes_.Restart(); outcomes_.Next();) {
      Try(state, from, index, moves[index]);
      if (stop_) return;
    }
    complete = complete && outcomes_.complete();
  }
  graph_[state].explored = complete;
  if (!complete || !claims_.has_goal()) return;  // Links serve only to find where the goal is lost.
  std::ranges::sort(successors_);
  const auto repeats = std::ranges::unique(successors_);
  successors_.erase(repeats.begin(), repeats.end());
  for (const StateId successor : successors_) graph_.Link(state, successor);
}

void Search::Try(StateId state, const Position& from, uint32_t index, const Move& move) {
  const StateRecord record{.parent = state, .move = index, .steps = graph_[state].steps + 1};
  next_ = from;
  Steer(trace_, outcomes_.current());
  std::optional<Breach> breach;
  try {
    PlayMove(next_, move, log_, trace_);
    breach = claims_.CheckStep(from.game, log_, next_);
  } catch (const std::exception& thrown) {
    breach = BreachOf(thrown);
  }
  if (breach) {
    breach_ = *std::move(breach);
    breached_ = graph_.Append(record, outcomes_.current());
    stop_ = ProofEnd::kCounterexample;
  } else {
    successors_.push_back(Record(next_, record, outcomes_.current()));
    outcomes_.Discover(next_.game, trace_);
    if (graph_.bytes() >= settings_.most_bytes || graph_.full()) stop_ = ProofEnd::kMemory;
  }
  CountStep();
}

StateId Search::Record(const Position& position, StateRecord record,
                       std::span<const int32_t> results) {
  const auto [state, is_new] = graph_.Add(claims_.KeyOf(position), record, results);
  if (!is_new) return state;
  StateRecord& added = graph_[state];
  added.meets_goal = claims_.MeetsGoal(position);
  added.mid_move = position.remainder.any();
  added.over = position.game.over();
  added.quit = position.game.status == GameStatus::kQuit;
  added.explored = added.over;
  if (added.meets_goal && !goal_) goal_ = state;
  if (!added.over) (added.mid_move ? unfinished_ : frontier_).push_back(state);
  return state;
}

void Search::CountStep() {
  if (++steps_ % kStepsPerReport == 0 && settings_.on_progress) settings_.on_progress(progress());
}

// It lasts until the next call.
const Position& Search::Recall(StateId state) {
  const auto slot = [this](StateId each) -> Recalled& {
    return recalled_[graph_[each].steps % kRecalledSteps];
  };
  std::vector<StateId> missing;
  for (; state != 0 && slot(state).state != state; state = graph_[state].parent) {
    missing.push_back(state);
  }
  const Position* position = state == 0 ? &start_ : &slot(state).position;
  while (!missing.empty()) {
    const StateId next = missing.back();
    missing.pop_back();
    Recalled& recalled = slot(next);
    recalled.state = next;
    recalled.position = *position;
    Replay(next, recalled.position, moves_.From(*position).at(graph_[next].move));
    position = &recalled.position;
  }
  return *position;
}

// From the state's parent.
void Search::Replay(StateId state, Position& position, const Move& move) {
  Steer(trace_, graph_.ResultsOf(state));
  PlayMove(position, move, log_, trace_);
}

Route Search::RouteTo(StateId state) {
  std::deque<StateId> way;
  for (; state != 0; state = graph_[state].parent) way.push_front(state);
  Route route{.end = start_};
  std::string bare_line;  // The last line without its count or its target's name.
  int times = 0;
  for (const StateId next : way) {
    const Move move = moves_.From(route.end).at(graph_[next].move);
    if (!route.end.remainder.any()) {
      route.lines.push_back(moves_.LineFor(route.end.game, move));
      if (move.repeats > 0 || move.confirms) {
        bare_line = moves_.LineFor(route.end.game, {.action = move.action});
      }
      times = 0;
    }
    ++times;
    try {
      Replay(next, route.end, move);
    } catch (const std::exception&) {
      route.end.remainder = {};  // This is the counterexample, and its rolls so far are traced.
    }
    route.rolls.insert(route.rolls.end(), trace_.rolls.begin(), trace_.rolls.end());
  }
  if (route.end.remainder.any()) {
    route.lines.back() = times == 1 ? bare_line : absl::StrCat(bare_line, " ", times);
  }
  return route;
}

}  // namespace yendor::lab
