// Reads the tables of monsters, items and roles. docs/content.md has the format.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "content/content.h"

namespace yendor {

// What monsters.toml, items.toml and roles.toml hold.
struct ContentTexts {
  std::string_view monsters;
  std::string_view items;
  std::string_view roles;
};

ContentTexts BuiltInTexts();

// Those tables, and a user's files on top of them. This reads the tables only: turn/user_content.h
// is the door for users. An error reads "file:line: cause".
absl::StatusOr<Content> LoadContent(const ContentTexts& texts, std::vector<ContentFile> files = {});

}  // namespace yendor
