// The C API in C++ clothes. The commands that play reach the engine only through here, which keeps
// the API honest.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands.h"
#include "yendor/yendor.h"

namespace yendor::cli {

template <auto kFree>
struct Freer {
  template <class Handle>
  void operator()(Handle* handle) const {
    kFree(handle);
  }
};

using Rules = std::unique_ptr<yd_rules, Freer<yd_rules_free>>;
using GameHandle = std::unique_ptr<yd_game, Freer<yd_game_free>>;
using ScenarioHandle = std::unique_ptr<yd_scenario, Freer<yd_scenario_free>>;
using ScriptHandle = std::unique_ptr<yd_script, Freer<yd_script_free>>;
using RecordingHandle = std::unique_ptr<yd_recording, Freer<yd_recording_free>>;
using PlaybackHandle = std::unique_ptr<yd_playback, Freer<yd_playback_free>>;

inline yd_text TextOf(std::string_view text) { return {text.data(), text.size()}; }

[[noreturn]] void ThrowFailure(const yd_error& error);

// Calls `function(arguments..., &error)`, and throws a Failure if it fails.
template <class Function, class... Arguments>
yd_status Call(Function function, Arguments... arguments) {
  yd_error error;
  const yd_status status = function(arguments..., &error);
  if (status < YD_OK) ThrowFailure(error);
  return status;
}

// The same for a function that makes a handle.
template <class Handle, class Function, class... Arguments>
Handle Make(Function function, Arguments... arguments) {
  typename Handle::pointer made = nullptr;
  Call(function, arguments..., &made);
  return Handle(made);
}

// The same for a function that fills a sized struct.
template <class Struct, class Function, class... Arguments>
Struct Get(Function function, Arguments... arguments) {
  Struct value{.size = sizeof(Struct)};
  Call(function, arguments..., &value);
  return value;
}

// The same for a function that fills a buffer.
template <class Function, class... Arguments>
std::string Read(Function function, Arguments... arguments) {
  // Most text fits at the first try, which matters because a refusal is slow.
  std::array<char, 256> room;
  yd_buffer buffer{room.data(), room.size(), 0};
  yd_error error;
  const yd_status status = function(arguments..., &buffer, &error);
  if (status >= YD_OK) return {room.data(), buffer.length};
  if (status != YD_SHORT_BUFFER) ThrowFailure(error);
  std::string bytes(buffer.length, '\0');
  buffer = {bytes.data(), bytes.size(), 0};
  Call(function, arguments..., &buffer);
  return bytes;
}

// Runs `body`, putting the file's name before any failure. The library never sees a binary file's.
template <class Body>
auto AboutFile(const std::string& file, Body body) {
  try {
    return body();
  } catch (const Failure& failure) {
    throw Failure(failure.exit(), file + ": " + failure.what());
  }
}

RecordingHandle OpenRecording(const std::string& file);
Rules MakeRules(const GameFlags& flags);
std::vector<yd_entry> ListTable(yd_table table, const yd_rules* rules = nullptr);
// The name of a number in one of the tables that are indexed by it. A recording from a later
// version may have numbers that are "unknown".
const char* NameIn(yd_table table, int64_t number);

}  // namespace yendor::cli
