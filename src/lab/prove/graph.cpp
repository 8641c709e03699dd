#include "lab/prove/graph.h"

#include <algorithm>
#include <limits>

namespace yendor::lab {

std::pair<StateId, bool> StateGraph::Add(uint64_t key, StateRecord record,
                                         std::span<const int32_t> results) {
  const auto [entry, is_new] = index_.try_emplace(key, static_cast<StateId>(records_.size()));
  if (is_new) Append(record, results);
  return {entry->second, is_new};
}

StateId StateGraph::Append(StateRecord record, std::span<const int32_t> results) {
  record.first_result = static_cast<uint32_t>(results_.size());
  record.result_count = static_cast<uint16_t>(results.size());
  results_.insert(results_.end(), results.begin(), results.end());
  records_.push_back(record);
  return static_cast<StateId>(records_.size() - 1);
}

std::vector<int32_t> StateGraph::ResultsOf(StateId state) const {
  const auto first = results_.begin() + records_[state].first_result;
  return {first, first + records_[state].result_count};
}

uint64_t StateGraph::bytes() const {
  // An index slot is 17 bytes. It doubles when 7/8 full, and for a moment holds both tables.
  constexpr uint64_t kIndexBytes = 17 * 3 * 8 / 7;
  constexpr uint64_t kListBytes = 3 * sizeof(StateId);
  return records_.size() * (sizeof(StateRecord) + kIndexBytes + kListBytes) +
         results_.size() * sizeof(int32_t) + links_.size() * sizeof links_[0];
}

bool StateGraph::full() const {
  return std::max(records_.size(), results_.size()) > std::numeric_limits<int32_t>::max();
}

std::vector<StateId> StateGraph::FindLost() {
  std::ranges::sort(links_);
  std::vector<bool> hopeful(size());
  std::vector<StateId> unvisited;
  const auto give_hope = [&](StateId state) {
    if (!hopeful[state]) unvisited.push_back(state);
    hopeful[state] = true;
  };
  for (StateId state = 0; state < size(); ++state) {
    if (records_[state].meets_goal || !records_[state].explored) give_hope(state);
  }
  while (!unvisited.empty()) {
    const StateId state = unvisited.back();
    unvisited.pop_back();
    auto link = std::ranges::lower_bound(links_, std::pair(state, StateId{0}));
    for (; link != links_.end() && link->first == state; ++link) give_hope(link->second);
  }

  std::vector<bool> past_goal(size());
  std::vector<StateId> lost;
  for (StateId state = 0; state < size(); ++state) {
    const StateRecord& record = records_[state];
    past_goal[state] = record.meets_goal || past_goal[record.parent];
    if (hopeful[state] || past_goal[state] || record.mid_move || record.quit) continue;
    lost.push_back(state);
  }
  return lost;
}

}  // namespace yendor::lab
