// One state of the search.
#pragma once

#include "query/context.h"

namespace yendor::lab {

// What is left to do of a listed line, as lab::Script would do it.
struct Remainder {
  uint32_t line = 0;  // Among the listed ones.
  int32_t repeats = 0;
  bool confirms = false;

  bool any() const { return repeats > 0 || confirms; }
};

struct Position {
  Game game;
  query::Tally fired;
  Remainder remainder;
};

}  // namespace yendor::lab
