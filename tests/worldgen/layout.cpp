#include "worldgen/layout.h"

#include <algorithm>
#include <map>
#include <vector>

#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

constexpr int kLayoutSeeds = 600;

std::vector<Layout> DrawLayouts(EnumSet<Option> options) {
  Game game = UnstartedGame(0, options);
  EventLog log;
  Turn turn(game, log);
  std::vector<Layout> layouts;
  for (; game.seed < kLayoutSeeds; ++game.seed) {
    worldgen::DrawLayout(turn);
    layouts.push_back(game.layout);
  }
  return layouts;
}

int NumberOf(const Layout& layout, Special special) { return layout.specials[special].number; }
int EntranceOf(const Layout& layout, Branch branch) {
  return layout.branches[branch].entrance.number;
}

// The values that each measure takes over many seeds.
using Spread = std::map<std::string, std::set<int>>;

Spread SpreadOf(EnumSet<Option> options) {
  Spread spread;
  for (const Layout& layout : DrawLayouts(options)) {
    for (const Branch branch : {Branch::kMain, Branch::kMines, Branch::kQuest, Branch::kGehennom}) {
      spread[NameOf(branch) + std::string(" length")].insert(layout.branches[branch].length);
    }
    for (const Special special : {Special::kOracle, Special::kBigroom, Special::kRogue,
                                  Special::kMinetown, Special::kAsmodeus, Special::kJuiblex,
                                  Special::kBaalzebub, Special::kWizardTop, Special::kOrcus}) {
      if (layout.specials[special].exists())
        spread[NameOf(special)].insert(NumberOf(layout, special));
    }
    spread["medusa"].insert(NumberOf(layout, Special::kCastle) -
                            NumberOf(layout, Special::kMedusa));
    spread["mines"].insert(EntranceOf(layout, Branch::kMines));
    spread["quest"].insert(EntranceOf(layout, Branch::kQuest) - NumberOf(layout, Special::kOracle));
    spread["vlad"].insert(EntranceOf(layout, Branch::kVlad));
    for (const Special fake : {Special::kFakePortal, Special::kFakeAmulet}) {
      spread[NameOf(fake)].insert(NumberOf(layout, Special::kSanctum) - NumberOf(layout, fake));
    }
  }
  return spread;
}

// What the ranges are when these options follow the game.
Spread ExpectedSpread(EnumSet<Option> options) {
  const auto either = [&](Option option, int low, int high, int other_low, int other_high) {
    return options.Has(option) ? Through(other_low, other_high) : Through(low, high);
  };
  return {{"main length", either(Option::kMainLength, 25, 30, 25, 29)},
          {"oracle", either(Option::kUpperDepths, 5, 10, 5, 9)},
          {"bigroom", either(Option::kUpperDepths, 10, 13, 10, 12)},
          {"rogue", either(Option::kUpperDepths, 15, 19, 15, 18)},
          {"medusa", either(Option::kUpperDepths, 1, 5, 1, 4)},
          {"mines", either(Option::kUpperDepths, 2, 5, 2, 4)},
          {"quest", either(Option::kUpperDepths, 6, 8, 6, 7)},
          {"mines length", either(Option::kBranchLengths, 8, 10, 8, 9)},
          {"minetown", either(Option::kBranchLengths, 3, 5, 3, 4)},
          {"quest length", either(Option::kBranchLengths, 5, 7, 5, 6)},
          {"gehennom length", either(Option::kGehennomLayout, 25, 30, 20, 24)},
          {"asmodeus", either(Option::kGehennomLayout, 2, 8, 2, 7)},
          {"juiblex", either(Option::kGehennomLayout, 6, 10, 4, 7)},
          {"baalzebub", either(Option::kGehennomLayout, 9, 13, 6, 9)},
          {"vlad", either(Option::kGehennomLayout, 13, 18, 9, 13)},
          {"orcus", either(Option::kGehennomLayout, 15, 20, 10, 15)},
          {"wizard_top", either(Option::kGehennomLayout, 15, 21, 11, 16)},
          {"fake_portal", Through(2, 5)},
          {"fake_amulet", Through(2, 5)}};
}

void CheckSpread(EnumSet<Option> options) {
  Spread found = SpreadOf(options);
  for (const auto& [measure, values] : ExpectedSpread(options)) {
    CAPTURE(measure);
    CHECK(found[measure] == values);
  }
}

const std::vector<Layout>& GuideLayouts() {
  static const std::vector<Layout> kLayouts = DrawLayouts(kGuideLayout);
  return kLayouts;
}

TEST_CASE("Every depth and length covers exactly its range, in both presets",
          "[dungeon.main.length][dungeon.oracle.depth][dungeon.bigroom.depth][dungeon.rogue.depth]"
          "[dungeon.medusa.depth][dungeon.mines.entry][dungeon.mines.length][dungeon.quest.portal]"
          "[dungeon.quest.length][dungeon.gehennom.length][dungeon.asmodeus.depth]"
          "[dungeon.juiblex.depth][dungeon.baalzebub.depth][dungeon.wizard.depth]"
          "[dungeon.orcus.depth][dungeon.fake.depth][dungeon.vlad.entry][place.fake]") {
  CheckSpread(kGuideLayout);
  CheckSpread(kNethackLayout);
}

TEST_CASE(
    "Each layout option changes only its own ranges",
    "[option.main_length][option.upper_depths][option.branch_lengths][option.gehennom_layout]") {
  CheckSpread({GENERATE(Option::kMainLength, Option::kUpperDepths, Option::kBranchLengths,
                        Option::kGehennomLayout)});
}

TEST_CASE("The Big Room is in 15% of games, or 40%",
          "[dungeon.bigroom.depth][option.bigroom_chance]") {
  const auto has_it = [](const Layout& layout) {
    return layout.specials[Special::kBigroom].exists();
  };
  CHECK(IsLikely(std::ranges::count_if(GuideLayouts(), has_it), kLayoutSeeds, 15, 100));
  CHECK(IsLikely(std::ranges::count_if(DrawLayouts({Option::kBigroomChance}), has_it), kLayoutSeeds,
                 40, 100));
}

TEST_CASE("No two special levels coincide, and the fixed ones keep their places",
          "[place.unique][place.wizard][dungeon.planes.order][dungeon.vlad.entry]") {
  for (const Layout& layout : DrawLayouts(GENERATE(kGuideLayout, kNethackLayout))) {
    const auto depth = [&](Special special) { return layout.DepthOf(layout.specials[special]); };
    const auto is_sound = [&](Special special) {
      const LevelId level = layout.specials[special];
      const bool optional = special == Special::kNone || special == Special::kBigroom ||
                            special == Special::kLudios || special == Special::kHideout;
      return level.exists() ? layout.Has(level) && layout.SpecialAt(level) == special : optional;
    };
    REQUIRE(std::ranges::all_of(AllOf<Special>(), is_sound));
    for (const Special last : {Special::kCastle, Special::kMinesend, Special::kQuestGoal,
                               Special::kSanctum, Special::kVladTop, Special::kAstral}) {
      REQUIRE(layout.IsLast(layout.specials[last]));
    }
    REQUIRE(depth(Special::kValley) == depth(Special::kCastle) + 1);
    REQUIRE(depth(Special::kInvocation) == depth(Special::kSanctum) - 1);
    REQUIRE(depth(Special::kWizardBottom) == depth(Special::kWizardTop) + 2);
    REQUIRE(depth(Special::kWizardTop) <= depth(Special::kSanctum) - 6);
    REQUIRE(depth(Special::kVladTop) ==
            layout.DepthOf(layout.branches[Branch::kVlad].entrance) - 3);
    REQUIRE(depth(Special::kQuestLocate) == EntranceOf(layout, Branch::kQuest) + 2);
    REQUIRE(layout.branches[Branch::kMines].first_depth == EntranceOf(layout, Branch::kMines) + 1);
    REQUIRE(std::vector{depth(Special::kEarth), depth(Special::kAir), depth(Special::kFire),
                        depth(Special::kWater),
                        depth(Special::kAstral)} == std::vector{-1, -2, -3, -4, -5});
  }
}

TEST_CASE("A roll skips the levels already taken", "[place.unique]") {
  Play play(
      R"(force = { "dungeon.oracle.depth" = 10, "dungeon.bigroom.depth:exists" = "pass", "dungeon.bigroom.depth" = 10 })");
  CHECK(NumberOf(play.game().layout, Special::kBigroom) == 11);
}

TEST_CASE("An entrance may lie on a special level", "[place.branch]") {
  Play play(R"(
    level = "oracle"
    force = { "dungeon.oracle.depth" = 5, "dungeon.mines.entry" = 5 })");
  CHECK(play.Number("hero.depth") == 5);
  CHECK(play.Number("count(down_stair)") == 2);
}

TEST_CASE("Ranges alone order the entrances and the tower", "[place.order]") {
  CHECK(std::ranges::any_of(GuideLayouts(), [](const Layout& layout) {
    return layout.branches[Branch::kLudios].length > 0 &&
           EntranceOf(layout, Branch::kLudios) < EntranceOf(layout, Branch::kQuest);
  }));
  CHECK(std::ranges::any_of(GuideLayouts(), [](const Layout& layout) {
    return NumberOf(layout, Special::kWizardBottom) <
           std::min(NumberOf(layout, Special::kOrcus), EntranceOf(layout, Branch::kVlad));
  }));
}

TEST_CASE("Ludios opens from depth 10, or 11, and above Medusa",
          "[ludios.portal][option.ludios_depth]") {
  const bool nethack = GENERATE(false, true);
  std::set<int> depths;
  for (const Layout& layout : nethack ? DrawLayouts({Option::kLudiosDepth}) : GuideLayouts()) {
    if (layout.branches[Branch::kLudios].length == 0) continue;
    depths.insert(EntranceOf(layout, Branch::kLudios));
    REQUIRE(EntranceOf(layout, Branch::kLudios) < NumberOf(layout, Special::kMedusa));
  }
  CHECK(*depths.begin() == (nethack ? 11 : 10));
}

TEST_CASE("Each vault has a third of a chance at Ludios, shallowest first", "[ludios.odds]") {
  Game game = UnstartedGame(0);
  EventLog log;
  Turn turn(game, log);
  int tried = 0;
  int placed = 0;
  for (const Layout& layout : GuideLayouts()) {
    game.layout = layout;
    const int entrance = EntranceOf(layout, Branch::kLudios);
    const int last = entrance > 0 ? entrance : NumberOf(layout, Special::kMedusa) - 1;
    game.layout.branches[Branch::kLudios] = {};
    for (int depth = 10; depth <= last; ++depth)
      tried += worldgen::HasVault(turn, LevelOf(Branch::kMain, depth)) ? 1 : 0;
    if (entrance > 0) REQUIRE(worldgen::HasVault(turn, LevelOf(Branch::kMain, entrance)));
    placed += entrance > 0 ? 1 : 0;
    ++game.seed;
  }
  CHECK(IsLikely(placed, tried, 1, 3));

  Play none(R"(force = { "ludios.odds" = "fail" })");
  CHECK_FALSE(none.game().layout.specials[Special::kLudios].exists());
}

TEST_CASE("The supplies are on an ordinary level from 11 to above Medusa", "[win.supplies]") {
  std::set<int> depths;
  for (const Layout& layout : GuideLayouts()) {
    depths.insert(layout.supplies.number);
    REQUIRE(layout.SpecialAt(layout.supplies) == Special::kNone);
    REQUIRE(layout.supplies.number < NumberOf(layout, Special::kMedusa));
  }
  CHECK(*depths.begin() == 11);
}

}  // namespace
}  // namespace yendor::test
