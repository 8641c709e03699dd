#include "content/embedded_files.h"

#include <array>

namespace yendor {

const EmbeddedFile& BuiltInGodsFile() {
  static constexpr EmbeddedFile kFile{
      "gods.toml",
#include "embedded/gods.inc"
  };
  return kFile;
}

std::span<const EmbeddedFile> BuiltInLevelFiles() {
  static constexpr auto kFiles = std::to_array<EmbeddedFile>({
#include "embedded/levels.inc"
  });
  return kFiles;
}

std::span<const EmbeddedFile> BuiltInKeyedFiles() {
  static constexpr auto kFiles = std::to_array<EmbeddedFile>({
#include "embedded/hideout.inc"
  });
  return kFiles;
}

std::span<const EmbeddedFile> BuiltInPieceFiles() {
  static constexpr auto kFiles = std::to_array<EmbeddedFile>({
#include "embedded/pieces.inc"
  });
  return kFiles;
}

}  // namespace yendor
