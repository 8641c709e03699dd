#include "worldgen/layout.h"

#include <algorithm>
#include <bitset>
#include <initializer_list>

#include "base/assert.h"
#include "content/collection.h"
#include "world/geography.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

struct Bracket {
  int low = 0;
  int high = 0;
};

// A range that an option changes.
struct Disputed {
  Option option;
  Bracket guide;
  Bracket nethack;
};

constexpr Disputed kMainLevels{Option::kMainLength, {25, 30}, {25, 29}};
constexpr Disputed kOracleLevels{Option::kUpperDepths, {5, 10}, {5, 9}};
constexpr Disputed kBigroomLevels{Option::kUpperDepths, {10, 13}, {10, 12}};
constexpr Disputed kRogueLevels{Option::kUpperDepths, {15, 19}, {15, 18}};
constexpr Disputed kMedusaAboveCastle{Option::kUpperDepths, {1, 5}, {1, 4}};
constexpr Disputed kMinesEntrances{Option::kUpperDepths, {2, 5}, {2, 4}};
constexpr Disputed kQuestBelowOracle{Option::kUpperDepths, {6, 8}, {6, 7}};
constexpr Disputed kMinesLevels{Option::kBranchLengths, {8, 10}, {8, 9}};
constexpr Disputed kTownLevels{Option::kBranchLengths, {3, 5}, {3, 4}};
constexpr Disputed kQuestLevels{Option::kBranchLengths, {5, 7}, {5, 6}};
constexpr Disputed kGehennomLevels{Option::kGehennomLayout, {25, 30}, {20, 24}};
constexpr Disputed kAsmodeusLevels{Option::kGehennomLayout, {2, 8}, {2, 7}};
constexpr Disputed kJuiblexLevels{Option::kGehennomLayout, {6, 10}, {4, 7}};
constexpr Disputed kBaalzebubLevels{Option::kGehennomLayout, {9, 13}, {6, 9}};
constexpr Disputed kTowerTops{Option::kGehennomLayout, {15, 21}, {11, 16}};
constexpr Disputed kOrcusLevels{Option::kGehennomLayout, {15, 20}, {10, 15}};
constexpr Disputed kVladEntrances{Option::kGehennomLayout, {13, 18}, {9, 13}};

constexpr int kBigroomPercent = 15;
constexpr int kNethackBigroomPercent = 40;
constexpr int kLocateLevel = 3;
constexpr int kLeastTowerAboveSanctum = 6;
constexpr Bracket kFakesAboveSanctum{2, 5};
constexpr int kVladLength = 3;
constexpr int kPlanesLength = 5;
constexpr int kShallowestLudios = 10;
constexpr int kNethackShallowestLudios = 11;
constexpr int kShallowestSupplies = 11;

constexpr LevelId LevelIn(Branch branch, int number) {
  return {.branch = branch, .number = static_cast<uint8_t>(number)};
}

Bracket BracketOf(const Turn& turn, const Disputed& range) {
  return turn.nethack(range.option) ? range.nethack : range.guide;
}

int DrawFrom(Turn& turn, const Roll& roll, const Disputed& range) {
  const Bracket span = BracketOf(turn, range);
  return turn.Range(roll, span.low, span.high);
}

// Rule place.unique: one roll, among the levels of the span that are not special yet.
LevelId DrawFreeLevel(Turn& turn, const Roll& roll, Branch branch, Bracket span) {
  std::bitset<256> taken;
  for (const Special special : AllOf<Special>()) {
    const LevelId level = turn.game().layout.specials[special];
    if (level.exists() && level.branch == branch) taken.set(level.number);
  }
  const auto is_free = [&](int number) { return !taken[LevelIn(branch, number).number]; };
  int free = 0;
  for (int number = span.low; number <= span.high; ++number) free += is_free(number) ? 1 : 0;
  YD_ASSERT(free > 0);

  int skipped = turn.Range(roll, span.low, span.low + free - 1) - span.low;
  int number = span.low;
  for (; !is_free(number) || skipped > 0; ++number) skipped -= is_free(number) ? 1 : 0;
  return LevelIn(branch, number);
}

void DrawSpecial(Turn& turn, const Roll& roll, Special special, Branch branch, Bracket span) {
  const LevelId level = DrawFreeLevel(turn, roll, branch, span);
  turn.game().layout.specials[special] = level;
}

// Puts special levels on consecutive levels.
void LineUp(Layout& layout, LevelId first, std::initializer_list<Special> specials) {
  for (const Special special : specials) {
    layout.specials[special] = first;
    ++first.number;
  }
}

void PlanBranch(Layout& layout, Branch branch, int length, int first_depth, LevelId entrance) {
  layout.branches[branch] = {.length = static_cast<uint8_t>(length),
                             .first_depth = static_cast<int8_t>(first_depth),
                             .entrance = entrance};
}

void DrawMainDungeon(Turn& turn) {
  Layout& layout = turn.game().layout;
  const int length = DrawFrom(turn, kHowLongMain, kMainLevels);
  PlanBranch(layout, Branch::kMain, length, 1, {});
  layout.specials[Special::kCastle] = LevelIn(Branch::kMain, length);

  DrawSpecial(turn, kWhereOracle, Special::kOracle, Branch::kMain, BracketOf(turn, kOracleLevels));
  const int percent =
      turn.nethack(Option::kBigroomChance) ? kNethackBigroomPercent : kBigroomPercent;
  if (turn.Chance(kHasBigroom, percent, 100)) {
    DrawSpecial(turn, kWhereBigroom, Special::kBigroom, Branch::kMain,
                BracketOf(turn, kBigroomLevels));
  }
  DrawSpecial(turn, kWhereRogue, Special::kRogue, Branch::kMain, BracketOf(turn, kRogueLevels));
  const Bracket above = BracketOf(turn, kMedusaAboveCastle);
  DrawSpecial(turn, kWhereMedusa, Special::kMedusa, Branch::kMain,
              {length - above.high, length - above.low});
}

void DrawMines(Turn& turn) {
  Layout& layout = turn.game().layout;
  const int entrance = DrawFrom(turn, kWhereMines, kMinesEntrances);
  const int length = DrawFrom(turn, kHowLongMines, kMinesLevels);
  PlanBranch(layout, Branch::kMines, length, entrance + 1, LevelIn(Branch::kMain, entrance));
  DrawSpecial(turn, kWhereTown, Special::kMinetown, Branch::kMines, BracketOf(turn, kTownLevels));
  layout.specials[Special::kMinesend] = LevelIn(Branch::kMines, length);
}

void DrawQuest(Turn& turn) {
  Layout& layout = turn.game().layout;
  const int below_oracle = DrawFrom(turn, kWhereQuest, kQuestBelowOracle);
  const int entrance = layout.specials[Special::kOracle].number + below_oracle;
  const int length = DrawFrom(turn, kHowLongQuest, kQuestLevels);
  PlanBranch(layout, Branch::kQuest, length, entrance, LevelIn(Branch::kMain, entrance));
  layout.specials[Special::kQuestHome] = LevelIn(Branch::kQuest, 1);
  layout.specials[Special::kQuestLocate] = LevelIn(Branch::kQuest, kLocateLevel);
  layout.specials[Special::kQuestGoal] = LevelIn(Branch::kQuest, length);
}

void DrawGehennom(Turn& turn) {
  Layout& layout = turn.game().layout;
  const LevelId castle = layout.specials[Special::kCastle];
  const int length = DrawFrom(turn, kHowLongGehennom, kGehennomLevels);
  PlanBranch(layout, Branch::kGehennom, length, castle.number + 1, castle);
  layout.specials[Special::kValley] = LevelIn(Branch::kGehennom, 1);
  LineUp(layout, LevelIn(Branch::kGehennom, length - 1), {Special::kInvocation, Special::kSanctum});

  const auto draw = [&](const Roll& roll, Special special, Bracket span) {
    DrawSpecial(turn, roll, special, Branch::kGehennom, span);
  };
  draw(kWhereAsmodeus, Special::kAsmodeus, BracketOf(turn, kAsmodeusLevels));
  draw(kWhereJuiblex, Special::kJuiblex, BracketOf(turn, kJuiblexLevels));
  draw(kWhereBaalzebub, Special::kBaalzebub, BracketOf(turn, kBaalzebubLevels));

  // The lairs so far all lie above the tower's range, so its three levels are free.
  const Bracket tops = BracketOf(turn, kTowerTops);
  const int top =
      turn.Range(kWhereWizard, tops.low, std::min(tops.high, length - kLeastTowerAboveSanctum));
  LineUp(layout, LevelIn(Branch::kGehennom, top),
         {Special::kWizardTop, Special::kWizardMiddle, Special::kWizardBottom});

  draw(kWhereOrcus, Special::kOrcus, BracketOf(turn, kOrcusLevels));
  const Bracket fakes{length - kFakesAboveSanctum.high, length - kFakesAboveSanctum.low};
  draw(kWhereFake, Special::kFakePortal, fakes);
  draw(kWhereFake, Special::kFakeAmulet, fakes);
}

void DrawVladsTower(Turn& turn) {
  Layout& layout = turn.game().layout;
  const LevelId entrance = LevelIn(Branch::kGehennom, DrawFrom(turn, kWhereVlad, kVladEntrances));
  PlanBranch(layout, Branch::kVlad, kVladLength, layout.DepthOf(entrance) - 1, entrance);
  LineUp(layout, LevelIn(Branch::kVlad, 1),
         {Special::kVladBottom, Special::kVladMiddle, Special::kVladTop});
}

void PlanPlanes(Layout& layout) {
  PlanBranch(layout, Branch::kPlanes, kPlanesLength, -1, LevelIn(Branch::kMain, 1));
  LineUp(layout, LevelIn(Branch::kPlanes, 1),
         {Special::kEarth, Special::kAir, Special::kFire, Special::kWater, Special::kAstral});
}

void DrawLudios(Turn& turn) {
  Layout& layout = turn.game().layout;
  const int shallowest =
      turn.nethack(Option::kLudiosDepth) ? kNethackShallowestLudios : kShallowestLudios;
  for (int depth = shallowest; depth < layout.specials[Special::kMedusa].number; ++depth) {
    const LevelId level = LevelIn(Branch::kMain, depth);
    if (!HasVault(turn, level) || !turn.Chance(kLeadsToLudios, 1, 3)) continue;
    PlanBranch(layout, Branch::kLudios, 1, depth, level);
    layout.specials[Special::kLudios] = LevelIn(Branch::kLudios, 1);
    return;
  }
}

// It shares its level with no other branch.
void DrawHideout(Turn& turn) {
  constexpr Bracket kEntrances{8, 12};
  Layout& layout = turn.game().layout;
  std::vector<LevelId> free;
  for (int depth = kEntrances.low; depth <= kEntrances.high; ++depth) {
    const LevelId level = LevelIn(Branch::kMain, depth);
    if (layout.SpecialAt(level) == Special::kNone && !BranchEnteredFrom(layout, level))
      free.push_back(level);
  }
  PlanHideout(layout, turn.content(),
              free[turn.Range(kWhereHideout, 1, static_cast<int>(free.size())) - 1]);
}

void DrawSupplies(Turn& turn) {
  Layout& layout = turn.game().layout;
  const Bracket depths{kShallowestSupplies, layout.specials[Special::kMedusa].number - 1};
  layout.supplies = DrawFreeLevel(turn, kWhereSupplies, Branch::kMain, depths);
}

}  // namespace

void PlanHideout(Layout& layout, const Content& content, LevelId entrance) {
  PlanBranch(layout, Branch::kHideout, static_cast<int>(KeyedLevelOf(content).maps.size()) + 1,
             entrance.number + 1, entrance);
  layout.specials[Special::kHideout] = LevelIn(Branch::kHideout, 1);
}

void DrawLayout(Turn& turn) {
  const Turn::Generating generating(turn, Stream::For(turn.game().seed, Purpose::kLayout));
  turn.game().layout = {};
  DrawMainDungeon(turn);
  DrawMines(turn);
  DrawQuest(turn);
  DrawGehennom(turn);
  DrawVladsTower(turn);
  PlanPlanes(turn.game().layout);
  DrawLudios(turn);
  DrawSupplies(turn);
  if (turn.game().on(Option::kHideout)) DrawHideout(turn);
}

bool HasVault(Turn& turn, LevelId id) {
  const Layout& layout = turn.game().layout;
  if (id.branch != Branch::kMain && id.branch != Branch::kQuest) return false;
  // Not rolled again, since a forced roll could now say otherwise.
  if (id == layout.branches[Branch::kLudios].entrance) return true;
  if (layout.SpecialAt(id) != Special::kNone) return false;

  const Turn::Generating generating(turn, StreamOf(turn.game().seed, Purpose::kLayout, id));
  return turn.Chance(kHasVault, 1, 2);
}

}  // namespace yendor::worldgen
