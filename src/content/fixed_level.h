// The files in content/levels/, each of which draws a special level. docs/levels.md has the format.
#pragma once

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "content/blueprint.h"
#include "content/level_files.h"

namespace yendor {

struct FixedLevel {
  EnumSet<Special> levels;
  std::vector<Role> roles;  // Empty for every role that has no file of its own.
  int weight = 1;
  std::vector<const Rule*> rules;
  Blueprint blueprint;
};

// An error reads "file:line: cause".
absl::StatusOr<FixedLevel> ParseFixedLevel(const Content& content, const LevelFile& file);

// In order of file name; none for a level that is not drawn. For the built-in content, each file is
// parsed once in a process, when it is first needed.
std::vector<std::shared_ptr<const FixedLevel>> VariantsOf(const Content& content, Special special,
                                                          Role role);

}  // namespace yendor
