// The text of the files in content/levels/, which are built into the library.
#pragma once

#include <span>
#include <string_view>

namespace yendor {

struct LevelFile {
  std::string_view name;
  std::string_view text;
};

// In order of name.
std::span<const LevelFile> BuiltInLevelFiles();

}  // namespace yendor
