// The work that bench_engine times. Every round of a job is the same work, or as good as.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace yendor::bench {

struct Tally {
  int64_t units = 0;  // Steps, copies or new games.
  int64_t turns = 0;
};

struct Job {
  std::string name;
  std::function<Tally()> round;
};

// Jobs that are timed in turns, so that a busy machine slows them alike, and sizes in bytes.
struct Suite {
  std::vector<Job> jobs;
  std::vector<std::pair<std::string, size_t>> sizes;
};

// Random walkers on level 1: in new games, and in a crowd.
Suite Walks();
// What audits and copies cost.
Suite Overheads();
// 4,096 games stepped in turn, beside one.
Suite Multitude();
// A batch of walkers on so many threads.
Suite Batch(uint32_t threads);
// A walker who cannot die, after a thousand turns and after a million.
Suite Ages();

// These take the paths of recorded ascensions.
// Their steps, by where the hero stood.
Suite Places(const std::vector<std::string>& recordings);
// Cloning, saving and loading on the sixtieth level visited.
Suite Depths(const std::vector<std::string>& recordings);

// A hash of all the arrays and outcomes of a batch whose buttons are pressed at random.
uint64_t SignatureOfArrays(const char* ruleset);

}  // namespace yendor::bench
