// The states that a search has found. A game is large, so each is kept only as the step that first
// led to it, and is played again when it is wanted.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"

namespace yendor::lab {

// In order of discovery, so a parent comes before its children. The start is 0.
using StateId = uint32_t;

struct StateRecord {
  StateId parent = 0;
  uint32_t move = 0;   // In the parent's list.
  uint32_t steps = 0;  // From the start.
  uint32_t first_result = 0;
  uint16_t result_count = 0;
  bool meets_goal : 1 = false;
  bool explored : 1 = false;  // Every outcome of every move from it has been tried.
  bool mid_move : 1 = false;
  bool over : 1 = false;
  bool quit : 1 = false;
};

class StateGraph {
 public:
  // The state with this key, and whether it is new. Only a new one takes the record and results.
  std::pair<StateId, bool> Add(uint64_t key, StateRecord record, std::span<const int32_t> results);
  // A state that is never merged with another.
  StateId Append(StateRecord record, std::span<const int32_t> results);
  void Link(StateId from, StateId to) { links_.emplace_back(to, from); }

  StateRecord& operator[](StateId state) { return records_[state]; }
  const StateRecord& operator[](StateId state) const { return records_[state]; }
  std::vector<int32_t> ResultsOf(StateId state) const;
  size_t size() const { return records_.size(); }
  // An upper bound, which allows for the index while it grows and for a search's lists of states.
  uint64_t bytes() const;
  // Whether its ids are nearly used up.
  bool full() const;

  // The states between moves from which no links lead to the goal or to an unexplored state. Those
  // found by way of the goal, or by quitting, are left out.
  std::vector<StateId> FindLost();

 private:
  std::deque<StateRecord> records_;
  std::deque<int32_t> results_;
  std::deque<std::pair<StateId, StateId>> links_;  // To, and from.
  absl::flat_hash_map<uint64_t, StateId> index_;
};

}  // namespace yendor::lab
