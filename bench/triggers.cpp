// What triggers cost while they wait: the same walk on the same level, with and without them.
#include <algorithm>
#include <cstdio>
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

GamePointer Start(const std::string& text) {
  yd_scenario* scenario = nullptr;
  yd_game* game = nullptr;
  Require(yd_scenario_parse(nullptr, {text.data(), text.size()}, {}, &scenario, nullptr));
  Require(yd_scenario_start(scenario, nullptr, &game, nullptr));
  yd_scenario_free(scenario);
  return {game, yd_game_free};
}

double SecondsPerStep(const yd_game* start, yd_game* game) {
  return SecondsPerRound(0.05,
                         [&] {
                           Require(yd_game_copy(game, start, 0, nullptr));
                           for (int step = 0; step < kSteps; ++step) {
                             const yd_action move{
                                 .verb = YD_VERB_MOVE,
                                 .target = static_cast<uint32_t>(
                                     step / 5 % 2 == 0 ? YD_DIRECTION_E : YD_DIRECTION_W)};
                             Require(yd_game_step(game, &move, nullptr));
                           }
                         }) /
         kSteps;
}

void Compare() {
  const GamePointer plain = Start(kLevel);
  const GamePointer wired = Start(kLevel + kTriggers);
  const GamePointer game = Start(kLevel);
  std::vector<double> ratios(kRounds);
  for (double& ratio : ratios)
    ratio = SecondsPerStep(wired.get(), game.get()) / SecondsPerStep(plain.get(), game.get());
  std::ranges::sort(ratios);
  std::printf("With idle triggers a step takes %.3f times as long (quartiles %.3f and %.3f).\n",
              ratios[kRounds / 2], ratios[kRounds / 4], ratios[3 * kRounds / 4]);
}

}  // namespace
}  // namespace yendor::bench

int main() try { yendor::bench::Compare(); } catch (const std::exception& problem) {
  std::fprintf(stderr, "%s\n", problem.what());
  return 1;
}
