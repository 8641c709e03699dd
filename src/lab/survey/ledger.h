// Counts trials, each against the odds that the rulebook gives it, and judges the totals.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/geometry.h"
#include "state/ids.h"

namespace yendor::lab::survey {

// At most this share of surveys of a faultless game report a mismatch.
inline constexpr double kFalseAlarmRate = 0.001;

// Something that a rule says. These texts, and an Outcome's, must outlive the ledger.
struct Claim {
  std::string_view rule;
  std::string_view what;

  auto operator<=>(const Claim&) const = default;
};

// Tells apart the comparisons of one claim: a value, a kind or a depth.
struct Outcome {
  std::optional<int> number;
  std::string_view word;

  auto operator<=>(const Outcome&) const = default;
};

struct Share {
  std::string_view word;
  double odds = 0;
};

struct Span {
  int low = 0;
  int high = 0;
};

// Where a trial was made.
struct Site {
  uint64_t seed = 0;
  LevelId level;  // None for the layout, the dungeon as a whole, or a staged play.
  Special special = Special::kNone;
  Point at;
  std::string detail;
};

struct Comparison {
  Claim claim;
  std::string outcome;
  std::optional<Span> range;  // Of the claim's values, if it is about a range.
  uint64_t trials = 0;
  uint64_t hits = 0;
  double stated = 0;  // The rulebook's odds, averaged over the trials.
  double low = 0;     // The confidence interval of the true odds.
  double high = 0;
  double strain = 0;        // The evidence against `stated`; above 1, it lies outside the interval.
  uint64_t breaches = 0;    // Trials that went as the rulebook says they never do.
  std::vector<Site> sites;  // Of the first few of those.

  double measured() const { return static_cast<double>(hits) / static_cast<double>(trials); }
  bool matches() const { return breaches == 0 && strain <= 1; }
};

class Ledger {
 public:
  // Says where the trials that follow are made. Seeds must not go down.
  void MoveTo(Site site) { site_ = std::move(site); }

  void Always(Claim claim, bool holds, Point at = kNowhere);
  void Breach(Claim claim, std::string detail);
  void Chance(Claim claim, bool happened, double odds, Outcome outcome = {});
  void OneOf(Claim claim, std::string_view word, std::span<const Share> shares);
  // Every value of the span is equally likely, except that those whose bit is in `taken` never
  // come. A wide span is compared by its quarters and its two ends.
  void Uniform(Claim claim, int value, Span span, uint64_t taken = 0);

  void Merge(const Ledger& other);
  // In order of claim and outcome. How the trials were split among ledgers changes nothing.
  std::vector<Comparison> Judge() const;

 private:
  struct Cell {
    Outcome outcome;
    uint64_t trials = 0;
    uint64_t hits = 0;
    uint64_t expected = 0;  // In fixed point, so that the order of a sum does not matter.
    uint64_t breaches = 0;
    std::vector<Site> sites;
  };
  struct Account {
    std::optional<Span> range;
    std::vector<Cell> cells;

    Cell& operator[](const Outcome& outcome);
    void Widen(Span span);
  };
  struct ClaimHash {
    size_t operator()(const Claim& claim) const {
      return std::hash<std::string_view>{}(claim.what);
    }
  };

  // Returns the site that it noted for a breach, if it noted one.
  Site* Count(Cell& cell, bool happened, double odds);

  Site site_;
  std::unordered_map<Claim, Account, ClaimHash> accounts_;
};

}  // namespace yendor::lab::survey
