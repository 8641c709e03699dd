#include "turn/scenario_layout.h"
#include "content/collection.h"
#include "world/realm.h"
#include "worldgen/layout.h"

#include <algorithm>
#include <array>

namespace yendor {
namespace {

// Parents come before their children.
constexpr std::array kSideBranches{Branch::kMines,    Branch::kQuest, Branch::kLudios,
                                   Branch::kGehennom, Branch::kVlad,  Branch::kHideout};
constexpr int kUsualBigroomDepth = 10;
constexpr int kUsualLudiosDepth = 11;

LevelId NthLevel(Branch branch, int number) {
  return {.branch = branch, .number = static_cast<uint8_t>(number)};
}

Branch ParentBranch(Branch branch) {
  return branch == Branch::kVlad ? Branch::kGehennom : Branch::kMain;
}

// The depth of a branch's level 1, less that of its entrance.
int DropInto(Branch branch) {
  if (branch == Branch::kVlad) return -1;
  return branch == Branch::kMines || branch == Branch::kGehennom || branch == Branch::kHideout ? 1
                                                                                               : 0;
}

// The special levels with which a branch ends, the last one first. The other branches keep their
// length.
std::vector<Special> EndingOf(Branch branch) {
  switch (branch) {
    case Branch::kMain:
      return {Special::kCastle};
    case Branch::kMines:
      return {Special::kMinesend};
    case Branch::kQuest:
      return {Special::kQuestGoal};
    case Branch::kGehennom:
      return {Special::kSanctum, Special::kInvocation};
    default:
      return {};
  }
}

int EndingLength(Branch branch) { return static_cast<int>(EndingOf(branch).size()); }

class LayoutEditor {
 public:
  LayoutEditor(Layout& layout, const Location& depth_line)
      : layout_(layout), depth_line_(depth_line) {}

  // Some games lack these two.
  LevelId Provide(Special special) {
    if (layout_.specials[special].exists()) return layout_.specials[special];
    const bool is_ludios = special == Special::kLudios;
    LevelId level = NthLevel(Branch::kMain, is_ludios ? kUsualLudiosDepth : kUsualBigroomDepth);
    while (layout_.SpecialAt(level) != Special::kNone) ++level.number;
    if (is_ludios) {
      Attach(Branch::kLudios, level);
    } else {
      layout_.specials[special] = level;
    }
    return layout_.specials[special];
  }

  // The level of a branch at a depth. With `spare_ending`, it is none of the branch's ending.
  LevelId Reach(Branch branch, int depth, bool spare_ending) {
    const int ending = EndingLength(branch);
    const int length = layout_.branches[branch].length;
    int number = NumberAt(branch, depth);
    if (number < 1 || (ending == 0 && number > length)) {
      number = 1;
      Shift(NthLevel(branch, number), depth);
    }
    if (number > length - (spare_ending ? ending : 0)) Resize(branch, number + ending);
    return NthLevel(branch, number);
  }

  void MoveSpecial(Special special, int depth) {
    const LevelId level = layout_.specials[special];
    if (layout_.DepthOf(level) == depth) return;
    const int ending = EndingLength(level.branch);
    if (ending == 0 || level.number == 1) {
      Shift(level, depth);
      return;
    }
    const int below = layout_.branches[level.branch].length - level.number;
    // Level 1 stays what it is, above the whole of the ending.
    const int least = below < ending ? 1 + ending - below : 2;
    if (NumberAt(level.branch, depth) < least) Shift(NthLevel(level.branch, least), depth);
    if (below < ending) {
      Resize(level.branch, NumberAt(level.branch, depth) + below);
      return;
    }
    const LevelId target = Reach(level.branch, depth, /*spare_ending=*/true);
    layout_.specials[layout_.SpecialAt(target)] = {};
    layout_.specials[special] = target;
  }

  // Forgets the special level, the entrances and the supplies that were to be there.
  void Clear(LevelId level, Special kept = Special::kNone) {
    if (layout_.SpecialAt(level) != kept) layout_.specials[layout_.SpecialAt(level)] = {};
    if (layout_.supplies == level) layout_.supplies = {};
    for (const Branch branch : kSideBranches) {
      LevelId& entrance = layout_.branches[branch].entrance;
      if (entrance == level && branch != Branch::kGehennom) entrance = {};
    }
  }

  void Attach(Branch branch, LevelId entrance) {
    layout_.branches[branch].entrance = entrance;
    if (branch == Branch::kLudios) {
      layout_.branches[branch].length = 1;
      layout_.specials[Special::kLudios] = NthLevel(branch, 1);
    }
    for (const Branch each : kSideBranches) {
      BranchPlan& plan = layout_.branches[each];
      if (!plan.entrance.exists()) continue;
      plan.first_depth = static_cast<int8_t>(layout_.DepthOf(plan.entrance) + DropInto(each));
    }
  }

 private:
  int NumberAt(Branch branch, int depth) const {
    const int below_first = depth - layout_.branches[branch].first_depth;
    return branch == Branch::kVlad ? 1 - below_first : 1 + below_first;
  }

  // Moves a whole branch, by its entrance, so that this level of it lies at the depth.
  void Shift(LevelId level, int depth) {
    const Branch branch = level.branch;
    const int entrance_depth =
        layout_.branches[branch].first_depth + depth - layout_.DepthOf(level) - DropInto(branch);
    if (branch == Branch::kMain || branch == Branch::kPlanes || entrance_depth < 1) {
      depth_line_.Refuse("that level cannot lie at depth " + std::to_string(depth));
    }
    if (branch == Branch::kGehennom) {
      Resize(Branch::kMain, entrance_depth);
    } else {
      Attach(branch, Reach(ParentBranch(branch), entrance_depth, /*spare_ending=*/true));
    }
  }

  void Resize(Branch branch, int length) {
    BranchPlan& plan = layout_.branches[branch];
    for (int number = length - EndingLength(branch) + 1; number <= plan.length; ++number) {
      Clear(NthLevel(branch, number));
    }
    plan.length = static_cast<uint8_t>(length);
    for (const Special special : EndingOf(branch)) {
      layout_.specials[special] = NthLevel(branch, length--);
    }
    Attach(Branch::kGehennom, layout_.specials[Special::kCastle]);
  }

  Layout& layout_;
  const Location& depth_line_;
};

LevelId ChooseLevel(LayoutEditor& editor, const Layout& layout, const Scenario& scenario) {
  const std::optional<int> depth = scenario.depth.value;
  const Special special = scenario.level.value;
  if (special == Special::kNone) {
    const Branch branch = scenario.branch.value.value_or(Branch::kMain);
    if (branch == Branch::kLudios) editor.Provide(Special::kLudios);
    // A map's depth alone never makes it a branch's last level, whatever the seed.
    return depth ? editor.Reach(branch, *depth, scenario.blueprint.drawn()) : NthLevel(branch, 1);
  }
  const Branch home = editor.Provide(special).branch;
  if (scenario.branch.value.value_or(home) != home) {
    scenario.branch.where.Refuse(Quoted(NameOf(special)) + " lies in the branch " +
                                 Quoted(NameOf(home)));
  }
  if (depth) editor.MoveSpecial(special, *depth);
  return layout.specials[special];
}

// The map that has the region in which the hero starts.
LevelId ChooseKeyedMap(LayoutEditor& editor, Layout& layout, const Content& content,
                       const Scenario& scenario) {
  constexpr int kUsualEntrance = 8;
  if (scenario.level.value != Special::kNone &&
      (scenario.level.value != Special::kHideout ||
       scenario.branch.value.value_or(Branch::kHideout) != Branch::kHideout)) {
    scenario.branch.where.Refuse("that level lies in another branch");
  }
  LevelId entrance = NthLevel(Branch::kMain, kUsualEntrance);
  while (layout.SpecialAt(entrance) != Special::kNone) ++entrance.number;
  if (!layout.specials[Special::kHideout].exists())
    worldgen::PlanHideout(layout, content, entrance);
  if (scenario.depth.value) editor.MoveSpecial(Special::kHideout, *scenario.depth.value);
  const std::vector<KeyedMap>& maps = KeyedLevelOf(content).maps;
  const auto has_start = [&](const KeyedMap& map) {
    return scenario.start.value.size() > 1 &&
           !map.plan.AreaNamed(NormalizeName(scenario.start.value)).empty();
  };
  const auto found = std::ranges::find_if(maps, has_start);
  return LevelOfMap(found == maps.end() || scenario.blueprint.drawn() ? 0 : found - maps.begin());
}

// The branch whose entrance a placement asks for, if any.
std::optional<Branch> EntranceAskedBy(const Placement& placement, const Blueprint& map,
                                      LevelId level) {
  if (const auto* exit = std::get_if<ExitSpec>(&placement.thing)) return exit->branch;
  const auto* trap = std::get_if<TrapSpec>(&placement.thing);
  if (trap == nullptr || !trap->is_portal() || level.branch != Branch::kMain) {
    return std::nullopt;
  }
  const bool has_vault = std::ranges::any_of(LeavesOf(map.placements), [](const Placement* other) {
    const auto* room = std::get_if<RoomSpec>(&other->thing);
    return room != nullptr && room->kind == RoomKind::kVault;
  });
  return has_vault ? Branch::kLudios : Branch::kQuest;
}

void RequireTowerUnderground(const Layout& layout, const Location& where) {
  if (layout.DepthOf(NthLevel(Branch::kVlad, layout.branches[Branch::kVlad].length)) < 1) {
    where.Refuse("Vlad's Tower would rise above the surface");
  }
}

}  // namespace

LevelId FitLayout(Layout& layout, const Content& content, const Scenario& scenario) {
  LayoutEditor editor(layout, scenario.depth.where);
  const bool is_keyed =
      scenario.level.value == Special::kHideout || scenario.branch.value == Branch::kHideout;
  const LevelId level = is_keyed ? ChooseKeyedMap(editor, layout, content, scenario)
                                 : ChooseLevel(editor, layout, scenario);
  RequireTowerUnderground(layout, scenario.depth.where);
  const Blueprint& map = scenario.blueprint;
  if (!map.drawn()) return level;

  editor.Clear(level, scenario.level.value);
  for (const Placement* placement : LeavesOf(map.placements)) {
    const std::optional<Branch> branch = EntranceAskedBy(*placement, map, level);
    if (branch && branch != Branch::kGehennom && std::ranges::count(kSideBranches, *branch) > 0 &&
        ParentBranch(*branch) == level.branch) {
      editor.Attach(*branch, level);
      RequireTowerUnderground(layout, placement->where);
    }
  }
  return level;
}

}  // namespace yendor
