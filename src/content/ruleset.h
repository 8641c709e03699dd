// A ruleset is options and content. It never changes, and any number of games share it.
#pragma once

#include <memory>

#include "content/content.h"
#include "content/options.h"

namespace yendor {

struct Piece;

struct Ruleset {
  EnumSet<Option> altered_options;
  std::shared_ptr<const Content> content;
  std::shared_ptr<const Piece> scenario;  // The triggers of the game's scenario, if it has any.
};

}  // namespace yendor
