// What content costs: a level with and without idle triggers, and the hideout beside level 1.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

#include "timing.h"
#include "workload.h"

namespace yendor::bench {
namespace {

constexpr int kSteps = 1000;
constexpr int kRounds = 21;

const std::string kLevel = R"(
spawns = false
hero = { hp = 30000, nutrition = 2000 }
map = '''
----------------------   -------
|..m....m.......m....|   |p.k.$|
|GGGGGGGGGGGGGGGGGGGG|   |.....|
|.........@..........|   |..G..|
|GGGGGGGGGGGGGGGGGGGG|   |.....|
|....m..........m....|   -------
----------------------
'''
legend = { m = { monster = "gnome", hostile = false }, p = "floor", G = "bars" }
place = [{ at = "k", monster = "kobold", tag = "keeper", asleep = true }, { at = "$", item = "apple", tag = "bait" }]
)";

// One of each sort of event.
const std::string kTriggers = R"(
vars = { armed = 0 }
trigger = [
  { on = { signal = "start" }, do = { emit = "late", after = 5000 } },
  { on = { signal = "late" }, do = { set = "armed", to = 1 } },
  { on = { enter = "p" }, do = { set = "armed", to = 1 } },
  { on = { see = "bait" }, do = { set = "keeper.asleep", to = 0 } },
  { on = { die = "keeper" }, do = { set = "G.terrain", to = "floor" } },
  { on = { act = "pickup", target = "bait" }, do = { say = "Thief!" } },
]
)";

yd_action Pace(int step) {
  return {.verb = YD_VERB_MOVE,
          .target = static_cast<uint32_t>(step / 5 % 2 == 0 ? YD_DIRECTION_E : YD_DIRECTION_W)};
}
yd_action Wait(int /*step*/) { return {.verb = YD_VERB_WAIT}; }

double SecondsPerStep(const yd_game* start, yd_game* game, yd_action (*choose)(int)) {
  const double seconds = SecondsPerRound(0.05, [&] {
    Require(yd_game_copy(game, start, 0, nullptr));
    for (int step = 0; step < kSteps; ++step) {
      const yd_action action = choose(step);
      Require(yd_game_step(game, &action, nullptr));
    }
  });
  return seconds / kSteps;
}

template <class Measure>
void Report(const char* setting, Measure measure) {
  std::vector<double> ratios(kRounds);
  std::ranges::generate(ratios, measure);
  std::ranges::sort(ratios);
  std::printf("%s a step takes %.3f times as long (quartiles %.3f and %.3f).\n", setting,
              ratios[kRounds / 2], ratios[kRounds / 4], ratios[3 * kRounds / 4]);
}

// The hero waits in both, through a presence roll and many for wanderers.
void CompareHideout() {
  const GamePointer first = StartOf("seed = 1\nhero = { hp = 30000, nutrition = 2000 }");
  const GamePointer busiest = StartOf(
      "level = 'hideout'\nstart = 'area_25'\nhero = { hp = 30000, nutrition = 2000 "
      "}\nforce.'faction.leaders' = 1\n"
      "trigger = { on.signal = 'start', do = { set = 'monsters.asleep', to = 0 } }");
  const GamePointer game = StartOf(kLevel);
  Require(yd_game_force(busiest.get(), {"faction.leaders", std::strlen("faction.leaders")}, nullptr,
                        0, nullptr));
  Report("With all at the hideout's court awake, against level 1,", [&] {
    return SecondsPerStep(busiest.get(), game.get(), Wait) /
           SecondsPerStep(first.get(), game.get(), Wait);
  });
}

void CompareIdle() {
  const GamePointer plain = StartOf(kLevel);
  const GamePointer wired = StartOf(kLevel + kTriggers);
  const GamePointer game = StartOf(kLevel);
  Report("With idle triggers", [&] {
    return SecondsPerStep(wired.get(), game.get(), Pace) /
           SecondsPerStep(plain.get(), game.get(), Pace);
  });
}

}  // namespace
}  // namespace yendor::bench

int main() try {
  yendor::bench::CompareIdle();
  yendor::bench::CompareHideout();
} catch (const std::exception& problem) {
  std::fprintf(stderr, "%s\n", problem.what());
  return 1;
}
