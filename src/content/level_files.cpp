#include "content/level_files.h"

#include <array>

namespace yendor {

std::span<const LevelFile> BuiltInLevelFiles() {
  static constexpr auto kFiles = std::to_array<LevelFile>({
#include "embedded/levels.inc"
  });
  return kFiles;
}

}  // namespace yendor
