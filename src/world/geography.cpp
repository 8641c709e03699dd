#include "world/geography.h"

#include <algorithm>

namespace yendor {
namespace {

LevelId Offset(LevelId id, int levels) {
  return {.branch = id.branch, .number = static_cast<uint8_t>(id.number + levels)};
}

ExitKind WayInto(Branch branch) {
  switch (branch) {
    case Branch::kQuest:
    case Branch::kLudios:
    case Branch::kPlanes:
      return ExitKind::kPortal;
    case Branch::kVlad:
      return ExitKind::kUp;
    default:
      return ExitKind::kDown;
  }
}

ExitKind Reverse(ExitKind kind) {
  if (kind == ExitKind::kPortal) return kind;
  return kind == ExitKind::kUp ? ExitKind::kDown : ExitKind::kUp;
}

}  // namespace

int DifficultyOf(const Game& game) {
  if (game.level.id.branch == Branch::kPlanes) {
    const BranchPlan& gehennom = game.layout.branches[Branch::kGehennom];
    return gehennom.first_depth + gehennom.length - 1 + game.hero.level / 2;
  }
  return std::max({game.depth(), game.caches.gear.has_amulet ? game.hero.deepest : 0, 1});
}

Species NativeElemental(Special level) {
  switch (level) {
    case Special::kEarth:
      return Species::kEarthElemental;
    case Special::kAir:
      return Species::kAirElemental;
    case Special::kFire:
      return Species::kFireElemental;
    case Special::kWater:
      return Species::kWaterElemental;
    default:
      return Species::kNone;
  }
}

std::optional<Branch> BranchEnteredFrom(const Layout& layout, LevelId id) {
  for (const Branch branch :
       {Branch::kMines, Branch::kQuest, Branch::kVlad, Branch::kLudios, Branch::kHideout}) {
    if (layout.branches[branch].length > 0 && layout.branches[branch].entrance == id) return branch;
  }
  return std::nullopt;
}

std::vector<Exit> ExitsWanted(const Game& game, LevelId id) {
  const Layout& layout = game.layout;
  const Special special = layout.SpecialAt(id);
  std::vector<Exit> exits;
  const auto want = [&exits](ExitKind kind, LevelId to) {
    exits.push_back({.kind = kind, .to = to});
  };

  const ExitKind onward = id.branch == Branch::kQuest ? ExitKind::kDown : WayInto(id.branch);
  const LevelId entrance = layout.branches[id.branch].entrance;
  // Its own file says how its maps are joined.
  if (id.branch == Branch::kHideout) {
    if (id.number == 1 && entrance.exists()) want(ExitKind::kUp, entrance);
    return exits;
  }
  if (id.branch != Branch::kPlanes && id.number > 1) want(Reverse(onward), Offset(id, -1));
  if (id.branch != Branch::kPlanes && id.number == 1 &&
      (entrance.exists() || id.branch == Branch::kMain)) {
    want(Reverse(WayInto(id.branch)), entrance);
  }
  if (!layout.IsLast(id) && (special != Special::kInvocation || game.invocation.open)) {
    want(onward, Offset(id, 1));
  }

  for (const Branch branch :
       {Branch::kMines, Branch::kQuest, Branch::kVlad, Branch::kLudios, Branch::kHideout}) {
    if (layout.branches[branch].length > 0 && layout.branches[branch].entrance == id) {
      want(WayInto(branch), {.branch = branch, .number = 1});
    }
  }
  // The tower's own ladders, beside the stairs of the maze around it.
  if (special == Special::kWizardMiddle || special == Special::kWizardBottom) {
    want(ExitKind::kUp, Offset(id, -1));
  }
  if (special == Special::kWizardMiddle || special == Special::kWizardTop) {
    want(ExitKind::kDown, Offset(id, 1));
  }
  const LevelId fake = layout.specials[Special::kFakePortal];
  const LevelId tower = layout.specials[Special::kWizardBottom];
  if (id == fake && tower.exists()) want(ExitKind::kPortal, tower);
  if (id == tower && fake.exists()) want(ExitKind::kPortal, fake);
  return exits;
}

}  // namespace yendor
