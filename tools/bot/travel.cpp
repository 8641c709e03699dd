// Going from level to level.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

// Digging a hole takes as long as some 35 steps, and the hero lands anywhere.
constexpr int kStepsWorthAHole = 60;

Branch ParentOf(Branch branch) {
  return branch == Branch::kVlad ? Branch::kGehennom : Branch::kMain;
}

// The nearest exit of a kind for which `leads_well(branch)` holds. The branch is empty for one that
// has not been tried.
template <class Test>
Square FindExit(Mind& mind, Tile kind, Test leads_well, int limit = kAnyCost) {
  const LevelMemory& level = mind.level();
  if (level.Count(kind) == 0) return kNowhere;
  return mind.paths().Nearest(
      [&](Square at) {
        if (level.TileAt(at) != kind) return false;
        const auto known = level.exits.find(at);
        return leads_well(known == level.exits.end() ? std::nullopt : std::optional(known->second));
      },
      limit);
}

// An exit that does not lead into a side branch, as far as is known.
Square FindOrdinaryExit(Mind& mind, Tile kind) {
  const Branch here = mind.branch();
  return FindExit(mind, kind, [&](std::optional<Branch> to) {
    return !to || to == here || to == ParentOf(here) || kind == Tile::kPortal;
  });
}

bool TakeExit(Mind& mind, Square exit) {
  if (exit == kNowhere) return SearchForWay(mind);
  const Tile kind = mind.level().TileAt(exit);
  if (kind == Tile::kHole && Distance(mind.at(), exit) <= 1 && Land(mind)) return true;
  if (exit != mind.at() || kind == Tile::kPortal || kind == Tile::kHole) return Walk(mind, exit);
  if (kind == Tile::kUpStair) return mind.Do(YD_VERB_UP);
  return Land(mind) || mind.Do(YD_VERB_DOWN);
}

bool DigDown(Mind& mind) {
  const Item* pick = FindIn(mind.senses.pack, IsPick);
  const bool on_bare_floor = mind.footing() == Tile::kFloor || mind.footing() == Tile::kPassage;
  if (pick == nullptr || mind.level().hard_floor || !on_bare_floor) return false;
  if (!mind.senses.reaches_floor() || mind.senses.HostileWithin(3) != nullptr) return false;
  return mind.Do(YD_VERB_APPLY, pick->object, YD_DIRECTION_DOWN);
}

bool LeaveBranch(Mind& mind) {
  const bool has_portal = mind.branch() == Branch::kQuest || mind.branch() == Branch::kLudios;
  if (has_portal && mind.level().Count(Tile::kPortal) > 0) return UsePortal(mind);
  return mind.branch() == Branch::kVlad ? Descend(mind) : Climb(mind);
}

bool EnterBranch(Mind& mind, Branch branch) {
  const LevelId entrance = mind.memory.entrances.at(branch);
  if (mind.senses.level() != entrance) return HeadFor(mind, entrance);
  if (branch == Branch::kGehennom) return Descend(mind);
  const auto exit = std::ranges::find_if(mind.level().exits,
                                         [&](const auto& known) { return known.second == branch; });
  const bool is_known = exit != mind.level().exits.end();
  return TakeExit(mind, mind.paths().Nearest(
                            [&](Square at) { return is_known && at == exit->first; }, kAnyCost));
}

}  // namespace

bool Descend(Mind& mind) {
  const Square stair = FindOrdinaryExit(mind, Tile::kDownStair);
  if (stair != kNowhere) {
    const bool is_far = mind.paths().CostOf(stair) > kStepsWorthAHole;
    const bool may_dig = mind.branch() == Branch::kGehennom && !mind.memory.tower_foot;
    return (is_far && may_dig && DigDown(mind)) || TakeExit(mind, stair);
  }
  if (!mind.assisted() && Explore(mind, kLastResort)) return true;
  const Square hole = FindOrdinaryExit(mind, Tile::kHole);
  return hole != kNowhere ? TakeExit(mind, hole) : DigDown(mind) || SearchForWay(mind);
}

bool Climb(Mind& mind) { return TakeExit(mind, FindOrdinaryExit(mind, Tile::kUpStair)); }

bool UsePortal(Mind& mind) {
  const Square portal = FindExit(mind, Tile::kPortal,
                                 [&](std::optional<Branch> to) { return to != Branch::kLudios; });
  // On the Plane of Water the portal drifts.
  if (portal == kNowhere || mind.branch() != Branch::kPlanes) return TakeExit(mind, portal);
  return Walk(mind, portal, [&] { return mind.level().TileAt(portal) != Tile::kPortal; });
}

bool HeadFor(Mind& mind, LevelId level) {
  const LevelId here = mind.senses.level();
  if (mind.memory.tower_foot)
    return here == mind.memory.tower_foot ? UsePortal(mind) : Descend(mind);
  if (level.branch == here.branch) return level.depth > here.depth ? Descend(mind) : Climb(mind);
  for (Branch branch = level.branch; branch != Branch::kMain; branch = ParentOf(branch)) {
    if (ParentOf(branch) == here.branch) return EnterBranch(mind, branch);
  }
  return LeaveBranch(mind);
}

bool TryOtherStair(Mind& mind, Tile stair) {
  if (mind.level().Count(stair) < 2) return false;
  const Square untried =
      FindExit(mind, stair, [](std::optional<Branch> to) { return !to; }, kLastResort);
  return untried != kNowhere && TakeExit(mind, untried);
}

}  // namespace yendor::bot
