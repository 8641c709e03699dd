// A game that has waited while thousands of others were stepped is in no cache. A step would wait
// for each part of it in turn; asked for all at once, they arrive together.
#pragma once

#include <utility>

#include "capi/handles.h"

namespace yendor::capi {

// With fewer games, asking costs more than it saves.
inline constexpr size_t kGamesInCache = 1024;

// Asks for what an ordinary step and its observation read. It changes nothing.
void Warm(const yd_game& game);

// The same, if this thread has stepped that many others since this one.
inline void WarmIfCold(yd_game* game) {
  thread_local uint64_t steps = 0;
  ++steps;
  if (game == nullptr) return;
  const uint64_t latest = std::exchange(game->stepped_at, steps);
  if (latest != 0 && steps - latest > kGamesInCache) Warm(*game);
}

}  // namespace yendor::capi
