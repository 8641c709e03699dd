// The intervals invert the Chernoff-Hoeffding bound: n trials whose odds average p give a share as
// far out as q with a chance of at most exp(-n D(q, p)) on each side, D being relative entropy.
// That holds for any n, and for trials whose odds differ.
#include "lab/survey/ledger.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace yendor::lab::survey {
namespace {

constexpr double kFixedPointOne = 1U << 30U;
constexpr size_t kSitesKept = 3;
constexpr int kWidestListedSpan = 16;
constexpr int kBisections = 50;

double RelativeEntropy(double share, double odds) {
  const auto term = [](double seen, double due) {
    return seen > 0 ? seen * std::log(seen / due) : 0;
  };
  return term(share, odds) + term(1 - share, 1 - odds);
}

// The odds furthest from `share` toward `end` whose relative entropy is within the allowance.
double BoundToward(double share, double end, double allowance) {
  double inside = share;
  for (int step = 0; step < kBisections; ++step) {
    const double middle = (inside + end) / 2;
    (RelativeEntropy(share, middle) <= allowance ? inside : end) = middle;
  }
  return inside;
}

bool IsUncertain(const Comparison& comparison) {
  return comparison.stated > 0 && comparison.stated < 1;
}

// Bonferroni's correction: the comparisons share the false alarms equally.
void SetIntervals(std::vector<Comparison>& comparisons) {
  const auto tails = 2 * std::max<ptrdiff_t>(std::ranges::count_if(comparisons, IsUncertain), 1);
  const double evidence_needed = std::log(static_cast<double>(tails) / kFalseAlarmRate);
  for (Comparison& each : comparisons) {
    const double allowance = evidence_needed / static_cast<double>(each.trials);
    each.low = BoundToward(each.measured(), 0, allowance);
    each.high = BoundToward(each.measured(), 1, allowance);
    if (IsUncertain(each)) each.strain = RelativeEntropy(each.measured(), each.stated) / allowance;
  }
}

std::string Spell(const Outcome& outcome) {
  std::string text(outcome.word);
  if (outcome.number) text += (text.empty() ? "" : " ") + std::to_string(*outcome.number);
  return text;
}

}  // namespace

Ledger::Cell& Ledger::Account::operator[](const Outcome& outcome) {
  const auto found = std::ranges::find(cells, outcome, &Cell::outcome);
  return found != cells.end() ? *found : cells.emplace_back(Cell{.outcome = outcome});
}

void Ledger::Account::Widen(Span span) {
  const Span old = range.value_or(span);
  range = Span{std::min(old.low, span.low), std::max(old.high, span.high)};
}

Site* Ledger::Count(Cell& cell, bool happened, double odds) {
  ++cell.trials;
  cell.hits += happened ? 1 : 0;
  cell.expected += static_cast<uint64_t>(std::clamp(odds, 0.0, 1.0) * kFixedPointOne);
  if (happened ? odds > 0 : odds < 1) return nullptr;
  ++cell.breaches;
  return cell.sites.size() < kSitesKept ? &cell.sites.emplace_back(site_) : nullptr;
}

void Ledger::Always(Claim claim, bool holds, Point at) {
  if (Site* site = Count(accounts_[claim][{}], holds, 1)) site->at = at;
}

void Ledger::Breach(Claim claim, std::string detail) {
  if (Site* site = Count(accounts_[claim][{}], false, 1)) site->detail = std::move(detail);
}

void Ledger::Chance(Claim claim, bool happened, double odds, Outcome outcome) {
  Count(accounts_[claim][outcome], happened, odds);
}

void Ledger::OneOf(Claim claim, std::string_view word, std::span<const Share> shares) {
  Account& account = accounts_[claim];
  const bool is_listed = std::ranges::count(shares, word, &Share::word) > 0;
  if (Site* site = Count(account[{.word = "any other"}], !is_listed, 0)) site->detail = word;
  for (const Share& share : shares) {
    Count(account[{.word = share.word}], word == share.word, share.odds);
  }
}

void Ledger::Uniform(Claim claim, int value, Span span, uint64_t taken) {
  Account& account = accounts_[claim];
  account.Widen(span);
  const bool is_outside = value < span.low || value > span.high;
  if (Site* site = Count(account[{.word = "out of range"}], is_outside, 0)) {
    site->detail = "it is " + std::to_string(value);
  }

  const int size = span.high - span.low + 1;
  if (size <= kWidestListedSpan) {
    const uint64_t free = ~(taken == 0 ? 0 : taken >> span.low) & ((uint64_t{1} << size) - 1);
    for (int offset = 0; offset < size; ++offset) {
      const double odds = ((free >> offset) & 1U) != 0 ? 1.0 / std::popcount(free) : 0;
      Count(account[{.number = span.low + offset}], value == span.low + offset, odds);
    }
    return;
  }
  Count(account[{.word = "least"}], value == span.low, 1.0 / size);
  Count(account[{.word = "most"}], value == span.high, 1.0 / size);
  for (int quarter = 1; quarter <= 4; ++quarter) {
    const int first = span.low + size * (quarter - 1) / 4;
    const int end = span.low + size * quarter / 4;
    Count(account[{quarter, "quarter"}], value >= first && value < end, 1.0 * (end - first) / size);
  }
}

void Ledger::Merge(const Ledger& other) {
  for (const auto& [claim, theirs] : other.accounts_) {
    Account& account = accounts_[claim];
    if (theirs.range) account.Widen(*theirs.range);
    for (const Cell& added : theirs.cells) {
      Cell& cell = account[added.outcome];
      cell.trials += added.trials;
      cell.hits += added.hits;
      cell.expected += added.expected;
      cell.breaches += added.breaches;
      for (const Site& site : added.sites) {
        cell.sites.insert(std::ranges::upper_bound(cell.sites, site.seed, {}, &Site::seed), site);
      }
      cell.sites.resize(std::min(cell.sites.size(), kSitesKept));
    }
  }
}

std::vector<Comparison> Ledger::Judge() const {
  std::vector<std::pair<Claim, const Cell*>> cells;
  for (const auto& [claim, account] : accounts_) {
    for (const Cell& cell : account.cells) cells.emplace_back(claim, &cell);
  }
  std::ranges::sort(cells, {},
                    [](const auto& entry) { return std::tie(entry.first, entry.second->outcome); });

  std::vector<Comparison> comparisons;
  for (const auto& [claim, cell] : cells) {
    const double expected = static_cast<double>(cell->expected) / kFixedPointOne;
    comparisons.push_back({.claim = claim,
                           .outcome = Spell(cell->outcome),
                           .range = accounts_.at(claim).range,
                           .trials = cell->trials,
                           .hits = cell->hits,
                           .stated = expected / static_cast<double>(cell->trials),
                           .breaches = cell->breaches,
                           .sites = cell->sites});
  }
  SetIntervals(comparisons);
  return comparisons;
}

}  // namespace yendor::lab::survey
