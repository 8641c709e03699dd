// A file that draws a special level, as those in content/levels/ do. docs/levels.md has the format.
#pragma once

#include <memory>
#include <vector>

#include "content/blueprint.h"
#include "content/embedded_files.h"
#include "content/piece.h"

namespace yendor {

struct FixedLevel {
  EnumSet<Special> levels;
  std::vector<Role> roles;  // Empty for every role that has no file of its own.
  int weight = 1;
  bool is_users = false;
  std::vector<const Rule*> rules;
  Blueprint blueprint;
  std::shared_ptr<const Piece> wired;  // Null if it has no triggers.
};

// Call it within CatchBadInput.
FixedLevel ReadFixedLevel(const Content& content, const Node& document);

}  // namespace yendor
