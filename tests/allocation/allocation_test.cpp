#include <cstdlib>
#include <new>

#include "bench/workload.h"
#include "catch2/catch.hpp"

namespace {
size_t allocations = 0;
}  // namespace

void* operator new(size_t bytes) {
  ++allocations;
  void* memory = std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*bytes*/) noexcept { std::free(memory); }

namespace yendor::bench {
namespace {

// Dying and changing level make bones and maps; every other step is ordinary.
bool WasOrdinary(yd_game* game) {
  for (size_t index = 0; index < yd_game_event_count(game, YD_VIEW_ALL_SEEING); ++index) {
    yd_event event{.size = sizeof event};
    yd_game_event(game, YD_VIEW_ALL_SEEING, index, &event, nullptr);
    if (event.kind == YD_EVENT_ENDED || event.kind == YD_EVENT_LEVEL_CHANGED) return false;
  }
  return true;
}

TEST_CASE("Walking and fighting among ten monsters, with an observation, allocates nothing") {
  size_t steps = 0;
  Observer observer;
  for (uint64_t seed = 1; seed <= 40; ++seed) {
    const Episode episode = MakeEpisode(seed);
    yd_game* game = episode.start.get();
    observer.Observe(game);
    for (const yd_action& action : episode.actions) {
      const size_t before = allocations;
      yd_game_step(game, &action, nullptr);
      observer.Observe(game);
      const size_t made = allocations - before;
      if (made != 0 && WasOrdinary(game))
        FAIL("seed " << seed << ", turn " << observer.turn() << ": " << made);
    }
    steps += episode.actions.size();
  }
  CHECK(steps > 2000);
}

TEST_CASE("Copying into a game that has held the like allocates nothing") {
  const Episode source = MakeEpisode(1);
  const Episode destination = MakeEpisode(2);
  yd_game_copy(destination.start.get(), source.start.get(), 0, nullptr);
  const size_t before = allocations;
  yd_game_copy(destination.start.get(), source.start.get(), 0, nullptr);
  const size_t made = allocations - before;
  CHECK(made == 0);
}

}  // namespace
}  // namespace yendor::bench
