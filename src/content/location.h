// Where in a user's file something was written, and how to refuse it.
#pragma once

#include <stdexcept>
#include <string>

#include "absl/status/statusor.h"
#include "base/text.h"

namespace yendor {

// Carries a refusal from deep in a file's structure out to CatchBadInput, and never further.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Location {
  std::string file;
  int line = 1;

  [[noreturn]] void Refuse(const std::string& cause) const {
    throw BadInput(Printable(file + ":" + std::to_string(line) + ": " + cause));
  }
};

// A value that may turn out to be wrong only after its file has been read.
template <class Value>
struct Located {
  Value value{};
  Location where;
};

// What `read` returns, or what it refused, as "file:line: cause".
template <class Read>
auto CatchBadInput(Read read) -> absl::StatusOr<decltype(read())> {
  try {
    return read();
  } catch (const BadInput& refusal) {
    return absl::InvalidArgumentError(refusal.what());
  }
}

}  // namespace yendor
