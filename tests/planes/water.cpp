// The bubbles of the Plane of Water.
#include <map>

#include "content/fixed_level.h"
#include "planes/generated.h"
#include "turn/step.h"

namespace yendor::test {
namespace {

const std::string kSteadyCurrent =
    "force = { 'plane.water.bubbles:drift' = 'pass', 'plane.water.bubbles:veer' = 'fail' }";

// The gaps between each number and the next.
void AddGaps(const std::set<int>& numbers, std::set<int>& gaps) {
  for (auto low = numbers.begin(); std::next(low) != numbers.end(); ++low) {
    gaps.insert(*std::next(low) - *low);
  }
}

TEST_CASE("Bubbles have their sizes, and start so far apart", "[plane.water.bubbles]") {
  std::set<int> widths;
  std::set<int> heights;
  std::set<int> column_gaps;
  std::set<int> row_gaps;
  for (uint64_t seed = 0; seed < 2 * kPlaneSeeds; ++seed) {
    const Game game = WithSpecial(seed, Special::kWater);
    std::set<int> columns;
    std::map<int, std::set<int>> rows;
    for (const Bubble& bubble : game.level.bubbles) {
      widths.insert(bubble.area.width());
      heights.insert(bubble.area.height());
      columns.insert(bubble.area.low.x);
      rows[bubble.area.low.x].insert(bubble.area.low.y);
    }
    AddGaps(columns, column_gaps);
    for (const int column : columns) AddGaps(rows[column], row_gaps);
    CHECK(CountOf(game, "giant_eel") + CountOf(game, "kraken") == 41);
  }
  CHECK(widths == Through(2, 8));
  CHECK(heights == Through(1, 4));
  CHECK(column_gaps == Through(10, 19));
  CHECK(row_gaps == Through(4, 7));
}

TEST_CASE("No other level may have bubbles", "[plane.water]") {
  CHECK_THAT(RefusalOfContent({{"fire.toml", "level = 'fire'\nmap = '.'\nbubbles = true"}}),
             Catch::Contains("only the Plane of Water"));
}

TEST_CASE("A bubble moves a square a turn, and bounces at the edges", "[plane.water.bubbles]") {
  Play play = Deserted("water", kSteadyCurrent);
  int bounces = 0;
  for (int turn = 0; turn < 25; ++turn) {
    const std::vector<Bubble> before = play.game().level.bubbles;
    const std::vector<Bubble>& after = play.Run("wait").game().level.bubbles;
    for (size_t index = 0; index < before.size(); ++index) {
      const Bubble& was = before[index];
      const Point step = StepOf(was.heading);
      const bool has_room = (was.area.low + step).on_map() && (was.area.high + step).on_map();
      REQUIRE(after[index].area.low == was.area.low + StepOf(after[index].heading));
      REQUIRE((after[index].heading == was.heading) == has_room);
      bounces += has_room ? 0 : 1;
    }
  }
  CHECK(bounces > 0);
}

TEST_CASE("A bubble that does not drift stays put", "[plane.water.bubbles]") {
  Play play = Deserted("water", "force = { 'plane.water.bubbles:drift' = 'fail' }");
  const std::string before = play.Terrain();
  CHECK(play.Run("wait 5").Terrain() == before);
}

TEST_CASE("A bubble carries the hero, the things in it and the portal",
          "[plane.water][plane.water.bubbles]") {
  Play play = Deserted("water", kSteadyCurrent);
  Game& game = play.game();
  const Point start = game.hero.at;
  const Point portal = PortalOf(game);
  play.Run("drop amulet_of_yendor");
  CHECK(game.hero.at != start);
  CHECK(PortalOf(game) != portal);
  for (int turn = 0; turn < 30; ++turn) {
    play.Run("wait; expect not base.water");
    REQUIRE(game.level.terrain[game.hero.at] == Terrain::kAir);
    REQUIRE(game.level.items[0].place.at == game.hero.at);
    REQUIRE(PortalOf(game) == game.level.bubbles.front().centre());
  }
}

TEST_CASE("Bubbles drift through the whole crowd under the audits", "[plane.water.bubbles]") {
  Play play(R"(
    level = "water"
    hero = { hp = 90000, properties = ["magical_breathing"] })");
  play.Run("wait 60; expect count(giant_eel) == 32 and count(kraken) == 9");
  CHECK(play.Number("count(water_elemental)") == 19);
}

// A step through air toward the portal, if there is one.
Action Hop(const Game& game) {
  const Point portal = PortalOf(game);
  for (const Point step : kSteps) {
    const Point to = game.hero.at + step;
    if (game.caches.ground.Has(to) &&
        SquaredDistance(to, portal) < SquaredDistance(game.hero.at, portal)) {
      return {.verb = Verb::kMove,
              .target = static_cast<uint32_t>(IndexOf(DirectionToward({}, step)))};
    }
  }
  return {.verb = Verb::kWait};
}

TEST_CASE("A hero who needs air can reach the portal from bubble to bubble", "[plane.water]") {
  Game game = Deserted("water", "seed = " + std::to_string(GENERATE(1, 2, 3, 4))).game();
  while (game.level.special == Special::kWater && game.turn < 1500) {
    EventLog log;
    REQUIRE(Step(game, Hop(game), log) == nullptr);
  }
  CHECK(game.level.special == Special::kAstral);
}

}  // namespace
}  // namespace yendor::test
