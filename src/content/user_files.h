// A user's files, sorted by what they add. Use it within CatchBadInput.
#pragma once

#include <span>
#include <vector>

#include "content/collection.h"

namespace yendor {

inline constexpr size_t kMostContentFiles = 2000;
inline constexpr size_t kLargestContent = size_t{8} << 20;  // In bytes, of all the files together.

struct UserFiles {
  // The entries of each table.
  std::vector<Node> monsters;
  std::vector<Node> items;
  std::vector<Node> roles;
  Collection collection;
};

UserFiles SortUserFiles(std::span<const ContentFile> files);

}  // namespace yendor
