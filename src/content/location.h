// Where in a user's file something was written.
#pragma once

#include <string>

#include "absl/status/status.h"

namespace yendor {

struct Location {
  std::string file;
  int line = 1;

  // Reads "file:line: cause".
  absl::Status Error(const std::string& cause) const {
    return absl::InvalidArgumentError(file + ":" + std::to_string(line) + ": " + cause);
  }
};

// A value that may turn out to be wrong only after its file has been read.
template <class Value>
struct Located {
  Value value{};
  Location where;
};

}  // namespace yendor
