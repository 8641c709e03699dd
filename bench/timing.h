// Timing by the processor's clock, which other programs on the machine disturb least.
#pragma once

#include <cstdint>
#include <ctime>
#include <stdexcept>
#include <string>

#include "yendor/yendor.h"

namespace yendor::bench {

inline double SecondsSince(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <class Work>
double SecondsOnce(Work work) {
  const std::clock_t start = std::clock();
  work();
  return SecondsSince(start);
}

// Repeats `work` for about so long, and gives the seconds that one round takes.
template <class Work>
double SecondsPerRound(double seconds, Work work) {
  const std::clock_t start = std::clock();
  double elapsed = 0;
  int64_t rounds = 0;
  for (; elapsed < seconds; ++rounds) {
    work();
    elapsed = SecondsSince(start);
  }
  return elapsed / static_cast<double>(rounds);
}

inline void Require(yd_status status) {
  if (status != YD_OK) {
    throw std::runtime_error("a call failed with status " + std::to_string(status));
  }
}

}  // namespace yendor::bench
