// The scenarios that the survey plays, and what it reads from each.
#pragma once

#include <span>

#include "lab/survey/specimen.h"
#include "state/event.h"

namespace yendor::lab::survey {

// A scenario whose script has run.
struct Played : Specimen {
  std::string_view rule;
  std::span<const Event> events;

  void Chance(std::string_view what, bool happened, double odds, Outcome outcome = {}) const {
    ledger.Chance({rule, what}, happened, odds, outcome);
  }
  void Uniform(std::string_view what, int value, Span span) const {
    ledger.Uniform({rule, what}, value, span);
  }
};

struct Staging {
  std::string_view rule;
  std::string_view scenario;
  std::string_view changes;  // As for ParseScenario.
  void (*measure)(const Played&);
  bool wants_bones = false;
};

std::span<const Staging> Stagings();

}  // namespace yendor::lab::survey
