#include "content/level_files.h"

#include <initializer_list>

namespace yendor {

std::span<const LevelFile> BuiltInLevelFiles() {
  static constexpr std::initializer_list<LevelFile> kFiles{
#include "embedded/levels.inc"
  };
  return kFiles;
}

}  // namespace yendor
