// Each test spoils the generator's work in one way, and expects the survey to say where.
#include "catch2/catch.hpp"
#include "lab/survey/survey.h"

namespace yendor::lab::survey {
namespace {

// Each breach in the dungeon of seed 7, as a line such as "win.route main:3: what it claims".
std::string BreachesAfter(const std::function<void(Level&)>& damage) {
  const Report report = Survey(
      {.ruleset = {.content = BuiltInContent()}, .first_seed = 7, .seeds = 1, .on_level = damage});
  std::string breaches;
  for (const Comparison& each : report.comparisons) {
    for (const Site& site : each.sites) {
      REQUIRE(site.seed == 7);
      const std::string level =
          site.special != Special::kNone
              ? NameOf(site.special)
              : NameOf(site.level.branch) + (":" + std::to_string(site.level.number));
      breaches.append(each.claim.rule).append(site.level.exists() ? " " + level : "");
      breaches.append(": ").append(each.claim.what).append(" " + each.outcome + "\n");
    }
  }
  return breaches;
}

void WallIn(Level& level, Point at, bool undiggable) {
  for (const Point step : kSteps) {
    level.terrain[at + step] = Terrain::kVerticalWall;
    level.undiggable.Set(at + step, undiggable);
  }
}

void Lose(Level& level, ItemKind kind) {
  for (Item& item : level.items) {
    if (item.kind == kind) level.items.Remove(item);
  }
}

using Catch::Matchers::Contains;

TEST_CASE("An unspoiled dungeon breaks no rule", "[win.connected][win.route][win.supplies]") {
  CHECK(BreachesAfter({}) == std::string());
}

TEST_CASE("A stair behind walls is found, whether or not they can be dug", "[win.connected]") {
  const bool undiggable = GENERATE(false, true);
  const std::string breaches = BreachesAfter([&](Level& level) {
    if (level.id == LevelId{Branch::kMines, 2}) WallIn(level, level.exits.back().at, undiggable);
  });
  CHECK_THAT(breaches, Contains("win.connected mines:2: an ordinary level's exits join on foot"));
  CHECK(Contains("mines:2: an exit, relic or altar can be reached").match(breaches) == undiggable);
}

TEST_CASE("The Book is out of reach without the portal to the tower", "[win.connected]") {
  CHECK_THAT(BreachesAfter([](Level& level) {
               if (level.special != Special::kFakePortal) return;
               level.undiggable = BitGrid::Of(kWholeMap);
             }),
             Contains("win.connected wizard_top: an exit, relic or altar can be reached"));
}

TEST_CASE("A tower that can be dug into is found", "[wizard.layout]") {
  CHECK_THAT(BreachesAfter([](Level& level) { level.undiggable = {}; }),
             Contains("wizard.layout wizard_middle: nothing leads in"));
}

TEST_CASE("A trap or boulder on a stair is found", "[win.connected]") {
  const std::string breaches = BreachesAfter([](Level& level) {
    if (level.id.branch != Branch::kMain) return;
    const Point at = level.exits.front().at;
    if (level.id.number == 2) level.traps.push_back({.at = at, .kind = TrapKind::kPit});
    if (level.id.number == 3)
      level.items.Add({.kind = ItemKind::kBoulder, .place = Place::Floor(at)});
  });
  CHECK_THAT(breaches, Contains("main:2: an exit has its square to itself"));
  CHECK_THAT(breaches, Contains("main:3: an exit has its square to itself"));
}

TEST_CASE("A lost or doubled relic is found, and so are lost supplies",
          "[win.route][win.supplies]") {
  const std::string breaches = BreachesAfter([](Level& level) {
    for (const ItemKind kind : {ItemKind::kCandelabrum, ItemKind::kPickAxe, ItemKind::kWaxCandle,
                                ItemKind::kTallowCandle}) {
      Lose(level, kind);
    }
    if (level.special != Special::kRogue) return;
    level.items.Add({.kind = ItemKind::kBellOfOpening, .place = Place::Floor(level.exits[0].at)});
  });
  CHECK_THAT(breaches, Contains("a relic exists once the Candelabrum"));
  CHECK_THAT(breaches, Contains("a relic exists once the Bell"));
  CHECK_THAT(breaches, !Contains("a relic exists once the Book"));
  CHECK_THAT(breaches, Contains("win.route rogue: a relic is on its own level"));
  CHECK_THAT(breaches, Contains("a pick-axe, a ring and holy water"));
  CHECK_THAT(breaches, Contains("win.supplies minetown: 7 candles"));
}

}  // namespace
}  // namespace yendor::lab::survey
