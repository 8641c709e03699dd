// What a value is read from: a game, and the few things that a game does not hold.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "query/locals.h"
#include "state/event.h"
#include "state/game.h"

namespace yendor::query {

// How many events each rule has produced.
class Tally {
 public:
  struct Entry {
    const Rule* rule = nullptr;
    int64_t events = 0;
  };

  void Add(const EventLog& log) {
    for (const Event& event : log.events) {
      const auto found = std::ranges::find(entries_, event.rule, &Entry::rule);
      (found != entries_.end() ? *found : entries_.emplace_back(Entry{event.rule})).events += 1;
    }
  }
  void Clear() { entries_.clear(); }

  int64_t Of(const Rule* rule) const {
    const auto found = std::ranges::find(entries_, rule, &Entry::rule);
    return found == entries_.end() ? 0 : found->events;
  }
  // In the order of their first events.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

struct Context {
  const Game& game;
  Point origin;                  // The square that x and y count from.
  const Tally* fired = nullptr;  // Null if nothing has.
  Locals* locals = nullptr;      // Null outside a trigger.
};

}  // namespace yendor::query
