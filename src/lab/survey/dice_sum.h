// The exact odds of a sum of dice.
#pragma once

#include <vector>

#include "lab/survey/ledger.h"

namespace yendor::lab::survey {

class DiceSum {
 public:
  DiceSum(int count, int sides) : least_(count) {
    for (int die = 0; die < count; ++die) {
      std::vector<double> next(odds_.size() + sides);
      for (size_t sum = 0; sum < odds_.size(); ++sum) {
        for (int face = 1; face <= sides; ++face) next[sum + face] += odds_[sum] / sides;
      }
      odds_ = std::move(next);
    }
  }

  // Compares the share of sums up to each quartile.
  void Record(Ledger& ledger, Claim claim, int value) const {
    ledger.Chance(claim, value < least_ || value >= std::ssize(odds_), 0, {.word = "out of range"});
    int sum = 0;
    double below = 0;
    for (const double quartile : {0.25, 0.5, 0.75}) {
      while (below < quartile) below += odds_[++sum];
      ledger.Chance(claim, value <= sum, below, {sum, "at most"});
    }
  }

 private:
  int least_;
  std::vector<double> odds_{1};  // Of each sum, from 0.
};

}  // namespace yendor::lab::survey
