// What a recording costs, through the C API: its size, making it, and seeking in it.
//   bench_recordings RECORDING
#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "bench/timing.h"
#include "bench/workload.h"

namespace yendor::bench {
namespace {

constexpr double kSeconds = 1;

using RecordingPointer = std::unique_ptr<yd_recording, decltype(&yd_recording_free)>;
using PlaybackPointer = std::unique_ptr<yd_playback, decltype(&yd_playback_free)>;

class Tape {
 public:
  explicit Tape(const std::string& file) : bytes_(file.size()) {
    yd_recording* recording = nullptr;
    Require(yd_recording_open({file.data(), file.size()}, &recording, nullptr));
    recording_.reset(recording);
    Require(yd_recording_describe(recording, &facts_, nullptr));
    yd_playback* playback = nullptr;
    Require(yd_playback_new(recording, &playback, nullptr));
    playback_.reset(playback);
  }

  uint32_t steps() const { return facts_.last_step - facts_.first_step; }
  double bytes_per_step() const { return static_cast<double>(bytes_) / steps(); }

  GamePointer GameAfter(uint32_t steps) const {
    yd_game* game = nullptr;
    Require(
        yd_recording_game(recording_.get(), nullptr, facts_.first_step + steps, &game, nullptr));
    return {game, yd_game_free};
  }

  // The game must have had no bones, reseeds or forced rolls.
  std::vector<std::pair<yd_action, std::string>> Actions() {
    std::vector<std::pair<yd_action, std::string>> actions;
    for (uint32_t step = 1; step <= steps(); ++step) {
      Seek(step);
      yd_input input{.size = sizeof input};
      Require(yd_playback_input(playback_.get(), 0, &input, nullptr));
      actions.emplace_back(input.action, input.text);
    }
    return actions;
  }

  void Seek(uint32_t steps) {
    Require(yd_playback_seek(playback_.get(), facts_.first_step + steps, nullptr));
  }

  void Verify() const {
    yd_verification result{.size = sizeof result};
    Require(yd_recording_verify(recording_.get(), nullptr, nullptr, &result, nullptr));
  }

 private:
  size_t bytes_;
  RecordingPointer recording_{nullptr, yd_recording_free};
  PlaybackPointer playback_{nullptr, yd_playback_free};
  yd_recording_facts facts_{.size = sizeof facts_};
};

// A host that thinks of nothing, but observes each step as any player must.
double SecondsToPlay(Tape& tape, bool records) {
  const auto actions = tape.Actions();
  std::string bytes(size_t{64} << 20, '\0');
  Observer observer;
  return SecondsPerRound(kSeconds, [&] {
    const GamePointer game = tape.GameAfter(0);
    Require(yd_game_record(game.get(), records ? 1 : 0, nullptr));
    for (const auto& [action, text] : actions) {
      Require(text.empty() ? yd_game_step(game.get(), &action, nullptr)
                           : yd_game_answer(game.get(), {text.data(), text.size()}, nullptr));
      Require(observer.Observe(game.get()));
    }
    yd_buffer buffer{bytes.data(), bytes.size(), 0};
    if (records) Require(yd_game_recording(game.get(), &buffer, nullptr));
  });
}

template <class Work>
void TimeAnywhere(const char* label, const Tape& tape, size_t trials, Work work) {
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  std::vector<double> times(trials);
  for (double& time : times) {
    const uint32_t step = random() % tape.steps();
    time = 1e3 * SecondsOnce([&] { work(step); });
  }
  std::ranges::sort(times);
  std::cout << label << ", ms: median " << times[trials / 2] << ", worst " << times.back() << '\n';
}

void Measure(const std::string& file) {
  Tape tape(file);
  const double plain = SecondsToPlay(tape, false);
  const double recorded = SecondsToPlay(tape, true);
  std::cout.precision(3);
  std::cout << "Steps: " << tape.steps() << "\nBytes a step: " << tape.bytes_per_step()
            << "\nA step and its observation, microseconds: " << 1e6 * plain / tape.steps()
            << "\nRecorded / not: " << recorded / plain << "\nOpening, ms: "
            << 1e3 * SecondsPerRound(kSeconds / 10, [&] { const Tape again(file); })
            << "\nVerifying, s: " << SecondsOnce([&] { tape.Verify(); }) << '\n';
  TimeAnywhere("Seeking", tape, 500, [&](uint32_t step) { tape.Seek(step); });
  TimeAnywhere("Restoring the game", tape, 20, [&](uint32_t step) { tape.GameAfter(step); });
}

}  // namespace
}  // namespace yendor::bench

int main(int count, char** arguments) {
  try {
    if (count != 2) throw std::runtime_error("usage: bench_recordings RECORDING");
    std::ostringstream file;
    file << std::ifstream(arguments[1], std::ios::binary).rdbuf();
    yendor::bench::Measure(file.str());
  } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
