// Rolls that a scenario or a host dictates.
#pragma once

#include <vector>

#include "state/ids.h"

namespace yendor {

YD_ENUM(Forcing, kPass, kFail, kNumber)

// For a chance of n in m, a number is the face of an m-sided die, and passes if it is at most n.
// For a range or a sum, a number is clamped into it; "pass" is its top and "fail" its bottom.
struct ForcedResult {
  Forcing forcing = Forcing::kPass;
  int32_t number = 0;

  bool operator==(const ForcedResult&) const = default;
  YD_FIELDS(ForcedResult, forcing, number)
};

struct ForcedRoll {
  TextId roll = TextId::kNone;
  std::vector<ForcedResult> results;  // Used in turn; the last repeats. Never empty.
  uint32_t next = 0;

  bool operator==(const ForcedRoll&) const = default;
  YD_FIELDS(ForcedRoll, roll, results, next)
};

}  // namespace yendor
