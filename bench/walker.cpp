// Times the C API, and prints one line of JSON. bench/compare.py sets it beside NLE.
//   bench_walker [SECONDS]
#include <cstring>
#include <iostream>
#include <string>

#include "bench/timing.h"
#include "bench/workload.h"

namespace yendor::bench {
namespace {

constexpr uint64_t kEpisodes = 200;

// Going back to each episode's start is part of the time.
void TimeWalking(const std::vector<Episode>& episodes, yd_game* game, double seconds) {
  Observer observer;
  double steps = 0;
  double turns = 0;
  const double round = SecondsPerRound(seconds, [&] {
    steps = turns = 0;
    for (const Episode& episode : episodes) {
      Require(yd_game_copy(game, episode.start.get(), 0, nullptr));
      for (const yd_action& action : episode.actions) {
        Require(yd_game_step(game, &action, nullptr));
        Require(observer.Observe(game));
      }
      steps += static_cast<double>(episode.actions.size());
      turns += observer.turn() - 1;
    }
  });
  std::cout << R"("steps_per_second": )" << steps / round << R"(, "turns_per_second": )"
            << turns / round;
}

// Steps alone, with no observing, so that nothing dilutes the audits' share.
double StepNanoseconds(const std::vector<Episode>& episodes, yd_game* game, bool audited,
                       double seconds) {
  double steps = 0;
  const double round = SecondsPerRound(seconds, [&] {
    steps = 0;
    for (const Episode& episode : episodes) {
      Require(yd_game_copy(game, episode.start.get(), 0, nullptr));
      Require(yd_game_audit_steps(game, audited ? 1 : 0, nullptr));
      for (const yd_action& action : episode.actions) Require(yd_game_step(game, &action, nullptr));
      steps += static_cast<double>(episode.actions.size());
    }
  });
  Require(yd_game_audit_steps(game, 0, nullptr));
  return 1e9 * round / steps;
}

template <class Work>
double NanosecondsEach(double seconds, Work work) {
  constexpr int kBatch = 1000;
  return 1e9 / kBatch * SecondsPerRound(seconds, [&] {
           for (int index = 0; index < kBatch; ++index) work();
         });
}

void TimeCopying(const Episode& episode, yd_game* game, double seconds) {
  const std::vector<char> source(episode.live_bytes);
  std::vector<char> destination(episode.live_bytes);
  // Through a volatile pointer, so that the compiler cannot drop the copies.
  void* (*const volatile copy_bytes)(void*, const void*, size_t) = std::memcpy;
  const double floor = NanosecondsEach(
      seconds, [&] { copy_bytes(destination.data(), source.data(), source.size()); });
  const double copy = NanosecondsEach(
      seconds, [&] { Require(yd_game_copy(game, episode.start.get(), 0, nullptr)); });
  std::cout << R"(, "live_bytes": )" << episode.live_bytes << R"(, "memcpy_ns": )" << floor
            << R"(, "copy_ns": )" << copy;
}

void TimeRestarting(yd_game* game, double seconds) {
  yd_game_config config{.size = sizeof config};
  Observer observer;
  std::cout << R"(, "new_game_ns": )" << NanosecondsEach(seconds, [&] {
    ++config.seed;
    Require(yd_game_restart(game, &config, nullptr));
    Require(observer.Observe(game));
  });
}

void Measure(double seconds) {
  std::vector<Episode> episodes;
  for (uint64_t seed = 1; seed <= kEpisodes; ++seed) episodes.push_back(MakeEpisode(seed));
  const GamePointer game = MakeEpisode(0).start;
  std::cout << '{';
  TimeWalking(episodes, game.get(), seconds);
  std::cout << R"(, "step_ns": )" << StepNanoseconds(episodes, game.get(), false, seconds / 10)
            << R"(, "audited_step_ns": )"
            << StepNanoseconds(episodes, game.get(), true, seconds / 10);
  TimeCopying(episodes.front(), game.get(), seconds / 10);
  TimeRestarting(game.get(), seconds / 10);
  std::cout << "}\n";
}

}  // namespace
}  // namespace yendor::bench

int main(int count, char** arguments) {
  try {
    yendor::bench::Measure(count > 1 ? std::stod(arguments[1]) : 2);
  } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
