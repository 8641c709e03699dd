#include <algorithm>
#include <array>

#include "support/play.h"
#include "view/hero_events.h"
#include "view/lists.h"
#include "view/map.h"
#include "view/stats.h"
#include "view/wording.h"
#include "world/table.h"
#include "world/turn.h"

namespace yendor::test {
namespace {

using view::Stat;
using view::Viewpoint;

// The hero sees the left room, and nothing of the right one.
constexpr const char* kTwoRooms = R"(
map = '''
---------
|@.a.S.b|
|.t.n|.c|
---------
'''
place = [
  { at = "c", monster = "jackal", frozen = 1000, hp = 9 },
  { at = "n", monster = "newt", frozen = 1000, hp = 30 },
  { at = "a", item = "dagger" },
  { at = "b", item = "apple" },
  { at = "t", trap = "pit" },
  { at = "@", item = "apple", count = 2 },
  { at = "@", item = "helmet" },
]
hero.record = 7
hero.gold = 12
hero.items = [{ item = "wand_of_fire", buc = "cursed" }, { item = "dart", count = 5 }]
)";

using Layer = std::array<Glyph, kSquares>;

Layer Observed(void (*observe)(const Game&, Viewpoint, view::GlyphMap), const Game& game,
               Viewpoint viewpoint) {
  Layer layer{};
  observe(game, viewpoint, layer);
  return layer;
}

}  // namespace

TEST_CASE("The hero's map hides what the hero has not found") {
  const Play play(kTwoRooms);
  CHECK(play.HeroView() == "------\n|@.).|\n|...:|\n------\n");
  CHECK(play.Terrain() == "---------\n|....S..|\n|.^..|..|\n---------\n");
}

TEST_CASE("The glyphs are the three layers, stacked") {
  const Viewpoint viewpoint = GENERATE(Viewpoint::kHero, Viewpoint::kAllSeeing);
  Play play(kTwoRooms);
  const Layer items = Observed(view::ObserveItemLayer, play.game(), viewpoint);
  const Layer monsters = Observed(view::ObserveMonsterLayer, play.game(), viewpoint);
  Layer stacked = Observed(view::ObserveScenery, play.game(), viewpoint);
  for (const Layer* layer : {&items, &monsters}) {
    std::ranges::transform(*layer, stacked, stacked.begin(), [](Glyph above, Glyph below) {
      return above != kNoGlyph ? above : below;
    });
  }
  CHECK((stacked == Observed(view::ObserveGlyphs, play.game(), viewpoint)));
  const int present = viewpoint == Viewpoint::kHero ? 2 : 3;
  CHECK(std::ranges::count(items, kNoGlyph) == kSquares - present);
  CHECK(std::ranges::count(monsters, kNoGlyph) == kSquares - present);
}

TEST_CASE("The glyph table describes and draws what the map shows") {
  Play play(kTwoRooms);
  const Game& game = play.game();
  const view::GlyphTable table(game.content());
  const Layer glyphs = Observed(view::ObserveGlyphs, game, Viewpoint::kHero);
  CHECK(table[glyphs[(game.hero.at + Point(3, 1)).index()]].name == std::string("newt"));
  CHECK(table[glyphs[(game.hero.at + Point(2, 0)).index()]].name == std::string("dagger"));
  CHECK(table[kNoGlyph].kind == view::GlyphKind::kUnused);
  std::array<uint8_t, kSquares> drawn{};
  view::DrawSymbols(table, glyphs, drawn);
  CHECK(drawn[game.hero.at.index()] == '@');
  view::DrawColors(table, glyphs, drawn);
  CHECK(drawn[game.hero.at.index()] == IndexOf(Color::kWhite));
}

TEST_CASE("The hero's stats leave out the record, and how long a condition lasts") {
  Play play(kTwoRooms, "hero.confused = 20");
  const view::Stats stats = view::ObserveStats(play.game(), Viewpoint::kHero);
  CHECK(stats[Stat::kGold] == 12);
  CHECK(stats[Stat::kConditions] == 1 << IndexOf(Status::kConfused));
  CHECK(stats[Stat::kRecord] == 0);
  CHECK(view::ObserveStats(play.game(), Viewpoint::kAllSeeing)[Stat::kRecord] == 7);
}

TEST_CASE("The pack is in order of letter, and the pile from the top") {
  Play play(kTwoRooms);
  std::array<view::ItemEntry, 3> entries{};
  REQUIRE(view::ObserveUnderfoot(play.game(), Viewpoint::kHero, entries) == 2);
  CHECK(entries[0].item_class == ItemClass::kArmor);
  CHECK(entries[1].count == 2);

  REQUIRE(view::ObserveInventory(play.game(), Viewpoint::kAllSeeing, entries) == 2);
  CHECK(entries[0].Is(view::ItemFlag::kCursed));
  REQUIRE(view::ObserveInventory(play.game(), Viewpoint::kHero, entries) == 2);
  CHECK(entries[0].flags == 0);

  play.Run("drop a; pickup helmet");
  REQUIRE(view::ObserveInventory(play.game(), Viewpoint::kHero, entries) == 2);
  CHECK(entries[0].object < entries[1].object);
}

TEST_CASE("A short array gets the first entries and the full count") {
  Play play(kTwoRooms);
  std::array<view::ItemEntry, 1> item{};
  CHECK(view::ObserveInventory(play.game(), Viewpoint::kHero, item) == 2);
  CHECK(item[0].object == 'a');
  CHECK(view::ObserveUnderfoot(play.game(), Viewpoint::kHero, {}) == 2);
  std::array<view::MonsterEntry, 1> monster{};
  CHECK(view::ObserveMonsters(play.game(), Viewpoint::kAllSeeing, monster) == 2);
  CHECK(monster[0].hp == 9);
}

TEST_CASE("The hero's ids leave no gap for a monster out of sight") {
  Play play(kTwoRooms);
  std::array<view::MonsterEntry, 2> monsters{};
  REQUIRE(view::ObserveMonsters(play.game(), Viewpoint::kHero, monsters) == 1);
  CHECK(monsters[0].id == 1);
  CHECK(monsters[0].hp == 0);

  play.Run("move e 2; attack newt");
  EventLog seen;
  view::FilterForHero(play.game(), play.log(), seen);
  REQUIRE_FALSE(seen.events.empty());
  CHECK(IndexOf(seen.events[0].target.id) == 1);
  std::string message = "stale";
  view::WriteMessage(message, play.game(), play.log(), Viewpoint::kHero);
  CHECK_THAT(message, Catch::StartsWith("You") && Catch::Contains("the newt"));
}

TEST_CASE("The hero's view of an event drops whatever was out of sight") {
  Play play(kTwoRooms);
  Game& game = play.game();
  const Point near = game.hero.at + Point(1, 0);
  const Point far = game.hero.at + Point(6, 0);
  const Message message{"test", EventKind::kFlew, Sense::kFelt, ""};
  Monster shooter{.id = MonsterId{9}, .species = Species::kGuard, .at = far};
  const Item fake{.id = ItemId{4}, .kind = ItemKind::kFakeAmulet, .count = 0};
  const std::vector path{far, near};
  EventLog log{.events = {{.message = &message}}};
  Turn(game, log).Emit(world::kSight, message,
                       {.actor = shooter,
                        .target = game.hero,
                        .item = &fake,
                        .from = far,
                        .to = game.hero.at,
                        .path = path});
  // What the hero sees by the end of the step makes no difference.
  game.caches.seen = GENERATE(BitGrid(), BitGrid::Of(kWholeMap));
  EventLog seen;
  view::FilterForHero(game, log, seen);
  REQUIRE(seen.events.size() == 1);
  CHECK(seen.events[0].actor == Party{});
  CHECK(seen.events[0].item == Thing{.look = ItemKind::kAmuletOfYendor});
  CHECK(seen.events[0].from == kNowhere);
  CHECK(seen.events[0].to == game.hero.at);
  CHECK(seen.paths == std::vector{near});
}

}  // namespace yendor::test
