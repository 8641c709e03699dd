// The shape of the whole dungeon, drawn from the seed when a game starts.
#pragma once

#include "state/ids.h"

namespace yendor {

struct BranchPlan {
  uint8_t length = 0;      // In levels; 0 if this game lacks the branch.
  int8_t first_depth = 0;  // Of its level 1.
  LevelId entrance;        // The level that leads to its level 1; none for the main dungeon.

  bool operator==(const BranchPlan&) const = default;
  YD_FIELDS(BranchPlan, length, first_depth, entrance)
};

struct Layout {
  EnumArray<Branch, BranchPlan> branches;
  EnumArray<Special, LevelId> specials;  // No level if this game lacks it.
  LevelId supplies;                      // Holds what a hero needs in order to win.

  bool Has(LevelId level) const {
    return level.number >= 1 && level.number <= branches[level.branch].length;
  }
  bool IsLast(LevelId level) const { return level.number == branches[level.branch].length; }

  // The hideout's last level is no place: its absent members are kept there.
  LevelId offstage() const {
    return {.branch = Branch::kHideout, .number = branches[Branch::kHideout].length};
  }
  // From the surface. Vlad's Tower rises from its entrance, and the Planes lie above level 1.
  int DepthOf(LevelId level) const {
    if (level.branch == Branch::kHideout) return branches[level.branch].first_depth;
    const bool rises = level.branch == Branch::kVlad || level.branch == Branch::kPlanes;
    return branches[level.branch].first_depth + (rises ? 1 - level.number : level.number - 1);
  }

  Special SpecialAt(LevelId level) const {
    for (const Special special : AllOf<Special>()) {
      if (level.exists() && specials[special] == level) return special;
    }
    return Special::kNone;
  }

  bool operator==(const Layout&) const = default;
  YD_FIELDS(Layout, branches, specials, supplies)
};

}  // namespace yendor
