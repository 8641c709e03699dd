// What the laboratory's commands share in reporting what they found.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "cli/commands.h"
#include "cli/files.h"

namespace yendor::cli {

template <class Value>
Value OrBadInput(absl::StatusOr<Value> result) {
  if (!result.ok()) throw Failure(Exit::kBadInput, std::string(result.status().message()));
  return *std::move(result);
}

inline std::string Counted(uint64_t count, const char* noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

// Called before a long search, so that its result is not lost to a bad --out.
inline void CheckOut(const std::string& out, const std::string& scenario_file) {
  if (out.empty()) return;
  if (SamePlace(scenario_file, out)) {
    throw Failure(Exit::kBadInput, "--out must not name the scenario itself");
  }
  CheckWritable(out);
}

}  // namespace yendor::cli
