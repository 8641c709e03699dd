// Games for the tests of files to work on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "catch2/catch.hpp"
#include "store/recording/recorder.h"

namespace yendor::test {

template <class Result>
Result Unwrap(absl::StatusOr<Result> result) {
  if (!result.ok()) FAIL(result.status().ToString());
  return *std::move(result);
}

// The message of a refusal, which must have this code.
template <class Result>
std::string RefusalOf(const absl::StatusOr<Result>& result, absl::StatusCode code) {
  INFO(result.status().ToString());
  CHECK(result.status().code() == code);
  return std::string(result.status().message());
}

// A scenario played straight through, with no bones to be found.
struct Session {
  Game start;
  std::vector<Input> inputs;
  Game end;
  std::string recording;
};

// Plays and records at once, as a host does.
struct Host {
  explicit Host(const Game& start) : game(start), recorder(start) {}

  void Give(const Input& input) {
    REQUIRE(ApplyInput(game, input, log).ok());
    recorder.Add(input, game, log);
  }
  void Wait(int steps) {
    for (; steps > 0; --steps) Give(Input::Of({.verb = Verb::kWait}));
  }
  std::string File() const { return recorder.Rest(&game); }

  Game game;
  EventLog log;
  store::Recorder recorder;
};

// Paths are from the project's root.
std::vector<std::string> ScenariosIn(std::string_view folder);
Session PlayFile(const std::string& path);

}  // namespace yendor::test
