#include "lab/survey/ledger.h"

#include <algorithm>
#include <cmath>

#include "catch2/catch.hpp"

namespace yendor::lab::survey {
namespace {

constexpr Claim kCoin{"coin", "heads"};

Ledger Tossed(int heads, int tosses) {
  Ledger ledger;
  for (int toss = 0; toss < tosses; ++toss) ledger.Chance(kCoin, toss < heads, 0.5);
  return ledger;
}

bool AllMatch(const Ledger& ledger) {
  return std::ranges::all_of(ledger.Judge(), &Comparison::matches);
}

TEST_CASE("An interval has the width that the bound gives") {
  // With no heads in n tosses, the bound solves (1 - p)^n = 0.001 / 2.
  const Comparison none = Tossed(0, 20).Judge().front();
  CHECK(none.low == 0);
  CHECK(none.high == Approx(1 - std::pow(0.0005, 1.0 / 20)));
  // Near a half it is sqrt(ln(2000) / 2n) on each side, which for 10,000 is 0.0195.
  CHECK(Tossed(5000, 10'000).Judge().front().high == Approx(0.5195).margin(0.0001));
  CHECK(AllMatch(Tossed(5190, 10'000)));
  CHECK_FALSE(AllMatch(Tossed(5200, 10'000)));
  CHECK_FALSE(AllMatch(Tossed(4800, 10'000)));
}

TEST_CASE("More comparisons need more evidence") {
  Ledger ledger = Tossed(5200, 10'000);
  for (int other = 0; other < 100; ++other) ledger.Chance({"other", "coins"}, true, 0.5, {other});
  CHECK(AllMatch(ledger));
}

TEST_CASE("One impossible trial is a mismatch, however rare, and is named") {
  Ledger ledger;
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    ledger.MoveTo({.seed = seed});
    ledger.Uniform({"die", "pips"}, seed == 500 ? 7 : static_cast<int>(1 + seed % 6), {1, 6});
  }
  std::vector<Comparison> failed = ledger.Judge();
  std::erase_if(failed, [](const Comparison& each) { return each.matches(); });
  REQUIRE(failed.size() == 1);
  CHECK(failed.front().outcome == "out of range");
  CHECK(failed.front().sites.at(0).seed == 500);
}

TEST_CASE("A range must be even, reach both ends and skip what is taken") {
  const auto matches = [](Span stated, Span drawn, uint64_t taken = 0) {
    Ledger ledger;
    for (int round = 0; round < 200; ++round) {
      for (int value = drawn.low; value <= drawn.high; ++value) {
        ledger.Uniform({"die", "pips"}, value, stated, taken);
      }
    }
    return AllMatch(ledger);
  };
  CHECK(matches({5, 10}, {5, 10}));
  CHECK_FALSE(matches({5, 10}, {5, 9}));
  CHECK(matches({600, 899}, {600, 899}));
  CHECK_FALSE(matches({600, 899}, {601, 899}));
  CHECK(matches({10, 13}, {11, 13}, 1U << 10U));
  CHECK_FALSE(matches({10, 13}, {10, 13}, 1U << 10U));
}

}  // namespace
}  // namespace yendor::lab::survey
