// What a recording costs, through the C API: its size, making it, and seeking in it.
//   bench_recordings RECORDING
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "bench/tape.h"
#include "bench/timing.h"
#include "bench/workload.h"

namespace yendor::bench {
namespace {

constexpr double kSeconds = 1;

// A host that thinks of nothing, but observes each step as any player must.
double SecondsToPlay(Tape& tape, bool records) {
  const auto actions = tape.Actions();
  std::string bytes(size_t{64} << 20, '\0');
  Observer observer;
  return SecondsPerRound(kSeconds, [&] {
    const GamePointer game = tape.GameAfter(0);
    Require(yd_game_record(game.get(), records ? 1 : 0, nullptr));
    for (const Deed& deed : actions) {
      deed.PlayOn(game.get());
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
    yendor::bench::Measure(yendor::bench::BytesOfFile(arguments[1]));
  } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
