// Whether a dungeon can be won: rules win.* and place.branch. It keeps only the landmarks of each
// level, and which of them join, and then travels among them from the first stair.
#pragma once

#include <optional>
#include <vector>

#include "lab/survey/specimen.h"

namespace yendor::lab::survey {

class Atlas {
 public:
  // Checks what one level can show, and notes the rest.
  void Add(const Specimen& specimen);
  // Call it once, after adding every level of the dungeon.
  void Travel(uint64_t seed, Ledger& ledger);

 private:
  // A way out of a level, or something there that the hero needs.
  struct Landmark {
    LevelId level;
    Special special = Special::kNone;
    Point at;
    int area = 0;  // 0 for the part of the level where a fall ends, and -1 for none.
    bool sealed = false;
    ExitKind kind = ExitKind::kDown;
    LevelId to;  // None if it is not a way out.
    bool two_way = false;
    bool reached = false;
  };
  class Sheet;

  const Landmark* WayBack(const Landmark& way) const;
  void Visit(LevelId level, int area);

  std::vector<Landmark> landmarks_;
  std::vector<ItemKind> relics_;
  int levels_with_supplies_ = 0;
};

}  // namespace yendor::lab::survey
