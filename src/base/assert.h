// Internal checks. The library may never abort its host, so a broken assumption throws, and the C
// API turns that into one poisoned game.
#pragma once

namespace yendor {

// Throws std::logic_error.
[[noreturn]] void FailAssertion(const char* condition, const char* file, int line);

}  // namespace yendor

#define YD_ASSERT(condition) \
  ((condition) ? static_cast<void>(0) : ::yendor::FailAssertion(#condition, __FILE__, __LINE__))
