// Starts scenarios without playing them.
#pragma once

#include <string>

#include "audit/audit.h"
#include "catch2/catch.hpp"
#include "turn/scenario_start.h"

namespace yendor::test {

// A map for tests that need some room. It fills lines 1 to 6.
inline const std::string kHall = "map = '''\n-------\n|@....|\n|...}.+#\n-------\n'''\n";

// Any game that starts must pass the audits.
inline absl::StatusOr<Game> TryToStart(std::string_view text,
                                       const ScenarioOverrides& overrides = {}) {
  const auto scenario = ParseScenario(*BuiltInContent(), text, "s.toml");
  if (!scenario.ok()) return scenario.status();
  EventLog log;
  absl::StatusOr<Game> game = StartScenario(*scenario, overrides, BuiltInContent(), false, log);
  if (game.ok()) {
    if (const auto violation = AuditState(*game)) FAIL(violation->detail << " in\n" << text);
  }
  return game;
}

inline Game Started(std::string_view text, const ScenarioOverrides& overrides = {}) {
  absl::StatusOr<Game> game = TryToStart(text, overrides);
  if (!game.ok()) FAIL(game.status().message() << " in\n" << text);
  return *std::move(game);
}

inline Scenario Parsed(std::string_view text, std::string_view changes = "") {
  absl::StatusOr<Scenario> scenario = ParseScenario(*BuiltInContent(), text, "s.toml", changes);
  if (!scenario.ok()) FAIL(scenario.status().message());
  return *std::move(scenario);
}

// Empty if the scenario starts.
inline std::string RefusalOf(std::string_view text) {
  return std::string(TryToStart(text).status().message());
}

}  // namespace yendor::test
