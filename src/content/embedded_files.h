// The text of the gods, pieces and levels in content/, which is built into the library.
#pragma once

#include <span>
#include <string_view>

namespace yendor {

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

const EmbeddedFile& BuiltInGodsFile();
// Each is in order of name.
std::span<const EmbeddedFile> BuiltInLevelFiles();
std::span<const EmbeddedFile> BuiltInPieceFiles();
std::span<const EmbeddedFile> BuiltInKeyedFiles();

}  // namespace yendor
