// The suites that one game at a time plays on level 1.
#include <malloc.h>

#include <cstring>
#include <memory>

#include "base/dice.h"
#include "bench/arrays.h"
#include "bench/suites.h"
#include "bench/timing.h"
#include "bench/workload.h"
#include "capi/handles.h"

namespace yendor::bench {
namespace {

constexpr int kRepeats = 1000;

size_t HeapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// Walks at random, and starts the next seed's game when one ends.
class Walker {
 public:
  explicit Walker(const yd_game_config& config) : config_(config), whim_{config.seed} {
    yd_game* game = nullptr;
    Require(yd_game_new(nullptr, &config_, &game, nullptr));
    game_.reset(game);
  }

  // Gives the turns that passed.
  int64_t Step(const yd_arrays& arrays) {
    if (game_->state.over()) Restart(arrays);
    const int64_t before = turn();
    const yd_status status =
        yd_game_press(game(), whim_.Between(YD_DIRECTION_N, YD_DIRECTION_NW), nullptr);
    // A question that no move answers gets its first suggestion, as NLE's walker presses Enter.
    Require(status == YD_REJECTED ? yd_game_press(game(), YD_BUTTON_FIRST_NUMBER, nullptr)
                                  : status);
    Require(yd_game_arrays(game(), &arrays, nullptr));
    return turn() - before;
  }

  // Waits where a step fails, so that time passes even in a crowd that leaves no way out.
  void Live(const yd_arrays& arrays) {
    constexpr int64_t kWait = 0;
    if (Step(arrays) > 0) return;
    if (game_->state.schedule.question.open())
      yd_game_press(game(), YD_BUTTON_FIRST_NUMBER, nullptr);
    yd_game_press(game(), kWait, nullptr);
  }

  void Restart(const yd_arrays& arrays) {
    config_.seed = whim_.Next();
    Require(yd_game_restart(game(), &config_, nullptr));
    Require(yd_game_arrays(game(), &arrays, nullptr));
  }

  yd_game* game() const { return game_.get(); }
  int64_t turn() const { return game_->state.turn; }

 private:
  yd_game_config config_;
  Stream whim_;
  GamePointer game_{nullptr, yd_game_free};
};

// Walkers in new games, who take a step each in turn.
class Crowd {
 public:
  explicit Crowd(uint64_t size) {
    for (uint64_t seed = 1; seed <= size; ++seed) {
      walkers_.emplace_back(yd_game_config{.size = sizeof(yd_game_config), .seed = seed});
    }
  }

  Tally Walk(int64_t steps) {
    const yd_arrays arrays = arrays_.Request();
    Tally tally;
    for (; tally.units < steps; tally.units += std::ssize(walkers_)) {
      for (Walker& walker : walkers_) tally.turns += walker.Step(arrays);
    }
    return tally;
  }

  Tally Restart() {
    const yd_arrays arrays = arrays_.Request();
    for (int count = 0; count < kRepeats; ++count) walkers_.front().Restart(arrays);
    return {.units = kRepeats};
  }

 private:
  std::vector<Walker> walkers_;
  Arrays arrays_;
};

// The episodes of workload.h. Going back to each one's start is part of the time.
class Melee {
 public:
  Melee() {
    constexpr uint64_t kEpisodes = 200;
    for (uint64_t seed = 1; seed <= kEpisodes; ++seed) episodes_.push_back(MakeEpisode(seed));
  }

  Tally Walk() {
    Tally tally;
    for (const Episode& episode : episodes_) {
      Require(yd_game_copy(game_.get(), episode.start.get(), 0, nullptr));
      for (const yd_action& action : episode.actions) {
        Require(yd_game_step(game_.get(), &action, nullptr));
        Require(observer_.Observe(game_.get()));
      }
      tally.units += std::ssize(episode.actions);
      tally.turns += observer_.turn() - 1;
    }
    return tally;
  }

  // With no observing, so that nothing dilutes the audits' share.
  Tally Step(bool audited) {
    Require(yd_game_audit_steps(game_.get(), audited ? 1 : 0, nullptr));
    Tally tally;
    for (const Episode& episode : episodes_) {
      Require(yd_game_copy(game_.get(), episode.start.get(), 0, nullptr));
      for (const yd_action& action : episode.actions) {
        Require(yd_game_step(game_.get(), &action, nullptr));
      }
      tally.units += std::ssize(episode.actions);
    }
    return tally;
  }

  Tally Copy() {
    for (int count = 0; count < kRepeats; ++count) {
      Require(yd_game_copy(game_.get(), episodes_.front().start.get(), 0, nullptr));
    }
    return {.units = kRepeats};
  }

  size_t live_bytes() const { return LiveBytes(episodes_.front().start.get()); }

 private:
  std::vector<Episode> episodes_;
  GamePointer game_ = MakeEpisode(0).start;
  Observer observer_;
};

Job CopyingBytes(size_t size) {
  return {"memcpy", [source = std::string(size, 0), destination = std::string(size, 0)]() mutable {
            // Through a volatile pointer, so that the compiler cannot drop the copies.
            void* (*const volatile copy_bytes)(void*, const void*, size_t) = std::memcpy;
            for (int count = 0; count < kRepeats; ++count) {
              copy_bytes(destination.data(), source.data(), source.size());
            }
            return Tally{.units = kRepeats};
          }};
}

size_t BytesOfAll(const std::vector<Walker>& walkers) {
  size_t bytes = 0;
  for (const Walker& walker : walkers) bytes += LiveBytes(walker.game());
  return bytes;
}

// Each round plays on from the walkers' present games, and leaves them as they are.
Job WalkingOn(const std::string& name, const std::vector<Walker>& walkers) {
  auto starts = std::make_shared<std::vector<GamePointer>>();
  for (const Walker& walker : walkers) starts->push_back(CloneOf(walker.game()));
  return {name, [starts, arrays = Arrays()]() mutable {
            const yd_arrays request = arrays.Request();
            Tally tally;
            for (const GamePointer& start : *starts) {
              Walker walker({.size = sizeof(yd_game_config)});
              Require(yd_game_copy(walker.game(), start.get(), 0, nullptr));
              for (int step = 0; step < kRepeats; ++step) walker.Live(request);
              tally.units += kRepeats;
            }
            return tally;
          }};
}

// Both ages have the same games, so that they differ only by what time has done to them.
void Age(Suite& suite, bool spawns) {
  const uint64_t count = spawns ? 1 : 3;  // A full level takes long to age.
  Arrays arrays;
  const yd_arrays request = arrays.Request();
  std::vector<Walker> walkers;
  for (uint64_t seed = 1; seed <= count; ++seed) {
    walkers.emplace_back(
        yd_game_config{.size = sizeof(yd_game_config), .seed = seed, .assisted = 1});
    walkers.back().game()->state.level.spawns = spawns;
  }
  for (const auto& [age, turn] : {std::pair("young", 1000), std::pair("old", 1'000'000)}) {
    for (Walker& walker : walkers) {
      while (walker.turn() < turn) walker.Live(request);
    }
    const std::string name = age + std::string(spawns ? "" : "_still");
    suite.jobs.push_back(WalkingOn(name, walkers));
    suite.sizes.emplace_back(name, BytesOfAll(walkers));
    suite.sizes.emplace_back(name + "_monsters", walkers[0].game()->state.level.monsters.size());
  }
}

}  // namespace

Suite Walks() {
  const auto lone = std::make_shared<Crowd>(1);
  const auto melee = std::make_shared<Melee>();
  return {{{"walk", [lone] { return lone->Walk(50'000); }},
           {"melee", [melee] { return melee->Walk(); }},
           {"new_game", [lone] { return lone->Restart(); }}}};
}

Suite Overheads() {
  const auto melee = std::make_shared<Melee>();
  return {.jobs = {{"unaudited", [melee] { return melee->Step(false); }},
                   {"audited", [melee] { return melee->Step(true); }},
                   {"copy", [melee] { return melee->Copy(); }},
                   CopyingBytes(melee->live_bytes())},
          .sizes = {{"live", melee->live_bytes()}}};
}

Suite Multitude() {
  constexpr int64_t kGames = 4096;
  // New games are quieter than the lone walker's are on average.
  constexpr int64_t kStepsToMature = 500;
  const auto lone = std::make_shared<Crowd>(1);
  const size_t heap = HeapBytes();
  const auto many = std::make_shared<Crowd>(kGames);
  many->Walk(kStepsToMature * kGames);
  const size_t bytes = (HeapBytes() - heap) / kGames;
  return {.jobs = {{"one_game", [lone] { return lone->Walk(16 * kGames); }},
                   {"many_games", [many] { return many->Walk(16 * kGames); }}},
          .sizes = {{"game", bytes}}};
}

Suite Ages() {
  Suite suite;
  Age(suite, /*spawns=*/true);
  Age(suite, /*spawns=*/false);
  return suite;
}

}  // namespace yendor::bench
