// What the fuzzer has seen happen, and how often.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "state/event.h"
#include "state/trace.h"

namespace yendor::lab {

// By a rule's id, its events, rolls and marks.
using RuleCounts = std::map<std::string, uint64_t, std::less<>>;

// A feature is finer than a rule: one message of it, one end of one of its rolls, or its mark.
class Coverage {
 public:
  using Feature = std::pair<const void*, uint64_t>;
  struct Sighting {
    Feature feature;
    uint64_t times = std::numeric_limits<uint64_t>::max();  // This one included.
  };

  // Gives the step's rarest feature. `signature` is one more, which belongs to no rule.
  Sighting Note(const EventLog& log, const Trace& trace, uint64_t signature);
  uint64_t TimesSeen(Feature feature) const { return seen_.at(feature).times; }
  RuleCounts ByRule() const;

 private:
  struct Seen {
    std::string rule;  // A copy, since a scenario's own rules go when it does.
    uint64_t times = 0;
  };

  absl::flat_hash_map<Feature, Seen> seen_;
};

}  // namespace yendor::lab
