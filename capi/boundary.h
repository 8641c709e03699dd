// What every call does at the border between C and C++: check arguments, report, and let no
// exception out.
#pragma once

#include <algorithm>
#include <cstring>
#include <exception>
#include <string_view>

#include "absl/status/status.h"
#include "capi/handles.h"

namespace yendor::capi {

// Thrown by the helpers below, and caught only by Guard. It is the caller's mistake, not a fault.
class Misuse : public std::exception {
 public:
  Misuse(yd_status status, std::string message) : status_(status), message_(std::move(message)) {}

  yd_status status() const { return status_; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  yd_status status_;
  std::string message_;
};

[[noreturn]] void Refuse(yd_status status, std::string_view message);
yd_status Report(yd_error* error, yd_status status, std::string_view message) noexcept;

// Runs the body of a call. A fault poisons `changing`, the game that the call may change.
template <class Body>
yd_status Guard(yd_error* error, yd_game* changing, Body body) noexcept {
  try {
    return body();
  } catch (const Misuse& misuse) {
    return Report(error, misuse.status(), misuse.what());
  } catch (const std::exception& fault) {
    if (changing != nullptr) changing->poisoned = true;
    return Report(error, YD_FAULT, fault.what());
  }
}

template <class Body>
yd_status Guard(yd_error* error, Body body) noexcept {
  return Guard(error, nullptr, body);
}

template <class Value>
Value& Need(Value* pointer, const char* name) {
  if (pointer == nullptr) [[unlikely]] {
    Refuse(YD_INVALID_ARGUMENT, std::string(name) + " is NULL");
  }
  return *pointer;
}

template <class Handle>
Handle& NeedSound(Handle* game) {
  if (Need(game, "game").poisoned) [[unlikely]] {
    Refuse(YD_POISONED, "the game had an internal fault; load, copy into or free it");
  }
  return *game;
}

void NeedIndex(size_t index, size_t count);
view::Viewpoint NeedView(yd_view view);
std::string_view NeedText(yd_text text, const char* name);

// Unwraps a result whose failure is the input's fault.
template <class Result>
auto NeedGood(Result result) {
  if (!result.ok()) Refuse(YD_BAD_INPUT, std::string(result.status().message()));
  return *std::move(result);
}

yd_status Fill(yd_buffer* buffer, std::string_view bytes);

// The longest start of the text that fits and splits no character.
std::string_view CutToFit(std::string_view text, size_t bytes);

inline yd_point ToC(Point at) { return {at.x, at.y}; }
inline yd_action ToC(const Action& action) {
  return {static_cast<uint32_t>(action.verb), action.object, action.target, action.count};
}

// A number that fits no Verb becomes the one that the engine rejects as unknown.
inline Action FromC(const yd_action& action) {
  const Verb verb = action.verb < kCountOf<Verb> ? static_cast<Verb>(action.verb) : Verb::kNone;
  return {.verb = verb, .object = action.object, .target = action.target, .count = action.count};
}

}  // namespace yendor::capi
