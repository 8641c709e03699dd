#include "capi/warming.h"

#include <ranges>

namespace yendor::capi {
namespace {

constexpr size_t kCacheLine = 64;

void WarmBytes(const void* first, size_t bytes) {
#pragma GCC unroll 4
  for (size_t offset = 0; offset < bytes; offset += kCacheLine) {
    __builtin_prefetch(static_cast<const char*>(first) + offset);
  }
}

template <class Part>
void WarmPart(const Part& part) {
  WarmBytes(&part, sizeof part);
}

// From the start of one member to that of a later one. If they are ever reordered, it asks for
// nothing, which costs only speed.
void WarmBetween(const void* first, const void* end) {
  const ptrdiff_t bytes = static_cast<const char*>(end) - static_cast<const char*>(first);
  if (bytes > 0) WarmBytes(first, bytes);
}

template <class Entry>
void WarmPool(const Pool<Entry>& pool) {
  constexpr size_t kMost = 32;
  if (pool.slots() > 0) WarmBytes(&pool[0], std::min(pool.slots(), kMost) * sizeof(Entry));
}

}  // namespace

void Warm(const yd_game& game) {
  constexpr size_t kUsualEvents = 8;
  constexpr int kUsualItems = 8;
  const Game& state = game.state;
  const Level& level = state.level;
  // First the parts that lead to others.
  WarmBetween(&state, &level.terrain);
  WarmBetween(&level.rooms, &level.memory);
  WarmBetween(&state.layout, &state.caches);
  WarmBetween(&game.log, &game + 1);
  WarmBetween(&state.caches, &state.caches.remembered);
  WarmBetween(&state.caches.gear, &state.caches.listening.watched);
  WarmPart(state.caches.has_timed_items);
  WarmPart(level.lit);
  WarmPool(level.monsters);
  WarmPool(state.hero.pack);
  WarmBytes(level.rooms.data(), level.rooms.size() * sizeof(Room));
  WarmBytes(game.log.events.data(), kUsualEvents * sizeof(Event));
  WarmBytes(game.text.data(), kCacheLine);
  WarmPart(level.room_numbers[state.hero.at]);
  WarmPart(level.memory.scenery[state.hero.at]);
  WarmPart(level.terrain);
  WarmPart(state.caches.remembered);
  for (const Item& item : state.hero.pack | std::views::take(kUsualItems))
    WarmPart(state.item_lore[item.kind]);
}

}  // namespace yendor::capi
