// The language of docs/levels.md, through scenarios.
#include <fstream>
#include <iterator>

#include "content/collection.h"
#include "levels/census.h"
#include "turn/user_content.h"

namespace yendor::test {
namespace {

const std::string kTwoRooms = R"(
depth = 6
origin = [11, 5]
map = '''
-------------
|1.2.3|.....|
|.....+.}}..J
|@....|..e..|
-------------
'''
legend = { J = "closed_door", e = "floor", 1 = "floor", 2 = "floor", 3 = "floor" }
region.west = { around = "@" }
region.east = { around = "e" }
)";

Play Placing(const std::string& entries, const std::string& more = "") {
  return Play(kTwoRooms + more + "\nplace = [" + entries + "]");
}

TEST_CASE("\"at\" fills an area, and \"in\" picks squares that suit", "[level.fixed]") {
  Placing("{ at = [1, 1, 3, 2], item = 'apple' }").Run("expect count(apple) == 6");
  Placing("{ in = 'west', monster = 'newt', number = 99 }").Run("expect count(newt) == 14");
  Placing("{ in = 'map', monster = 'giant_eel', number = 5 }").Run("expect count(giant_eel) == 2");
  Placing("{ in = 'east', trap = 'pit', number = 99 }").Run("expect count(pit) == 13");
  Placing("{ in = ['1', '2'], item = 'key', tag = 'k' }, { at = '1', monster = 'newt' }")
      .Run("expect k.x == 3");
}

TEST_CASE("An entry's rolls can be forced, by their usual names or its own", "[level.fixed]") {
  Placing(
      "{ at = '1', item = 'key', number = [2, 6] }, { at = '1', item = 'dart', count = [1, 90] }",
      "force = { 'level.fixed:number' = 5, 'level.fixed:count' = 77 }")
      .Run("expect count(key) == 5 and count(dart) == 77");
  Placing(
      "{ at = '1', item = 'key', chance = '1/9', roll.chance = 'vault.odds' }, { at = '1', item = "
      "'lamp', chance = '99%' }",
      "force = { 'level.fixed:chance' = 'fail', 'vault.odds' = 'pass' }")
      .Run("expect count(key) == 1 and count(lamp) == 0");
}

TEST_CASE("A choice counts weights among the entries that apply", "[level.fixed]") {
  const std::string choice = R"({ at = '1', one_of = [{ item = 'sack', when = { role = 'elf' } },
                                                     { item = 'key', weight = 3 }, { item = 'lamp' }] })";
  Placing(choice, "force.'level.fixed:choice' = 1").Run("expect count(key) == 1");
  Placing(choice, "force.'level.fixed:choice' = 3").Run("expect count(key) == 1");
  Placing(choice, "force.'level.fixed:choice' = 4").Run("expect count(lamp) == 1");
  Placing(choice, "force.'level.fixed:choice' = 1\nhero.role = 'elf'")
      .Run("expect count(sack) == 1");
}

TEST_CASE("A shuffle numbers its orders as a dictionary would", "[level.fixed]") {
  int order = 0;
  for (const char* wanted : {"135", "153", "315", "513", "351", "531"}) {
    const Play play = Placing(
        "{ at = ['3', '1', '2'], shuffle = [{ item = 'key' }, { item = 'lamp' }, { item = 'sack' "
        "}] }",
        "force.'level.fixed:choice' = " + std::to_string(++order));
    CHECK(std::to_string(100 * play.Number("key.x") + 10 * play.Number("lamp.x") +
                         play.Number("sack.x")) == wanted);
  }
}

TEST_CASE("The things of a group share a square that suits them all", "[level.fixed]") {
  for (int seed = 0; seed < 6; ++seed) {
    Placing("{ in = ['}', 'e'], all = [{ monster = 'red_dragon' }, { item = 'key' }] }",
            SeedLine(seed))
        .Run("expect key.x == red_dragon.x and key.y == red_dragon.y");
  }
}

TEST_CASE("A region's flags reach its walls, and a later one overrides", "[level.fixed]") {
  Play play = Placing("", R"(region.all = { area = "map", lit = false, undiggable = true }
                             region.den = { area = "east", lit = true, sealed = true, arrive = "below" })");
  const Level& level = play.game().level;
  CHECK(level.undiggable == BitGrid::Of({.low = {11, 5}, .high = {23, 9}}));
  CHECK(level.lit == BitGrid::Of({.low = {17, 5}, .high = {23, 9}}));
  CHECK(level.sealed == level.lit);
  CHECK(level.landing_from_below == BitGrid::Of({.low = {18, 6}, .high = {22, 8}}));
  CHECK(level.landing_from_above.empty());
}

TEST_CASE("A maze is joined to the map, and leaves it whole", "[level.fixed]") {
  for (int seed = 0; seed < 6; ++seed) {
    Play play = Placing("{ in = 'outside', exit = 'up' }",
                        SeedLine(seed) + "maze = { area = 'outside', joins = 'J' }");
    const Game& game = play.game();
    CHECK(play.Terrain() == Placing("").Terrain());
    CHECK(SquaresWith(game.level, kGround).Count() > 600);
    CHECK((SquaresWith(game.level, kGround) - WalkableIn(game, false)).empty());
    CHECK_FALSE(game.level.lit.Has(game.level.exits.at(0).at));
  }
}

TEST_CASE("A filled room has its usual dwellers, once", "[level.fixed]") {
  Placing("{ at = 'e', altar = 'hero' }, { at = ['e', [7, 1]], room = 'temple', fill = true }",
          "hero.alignment = 'chaotic'")
      .Run("expect count(priest) == 1 and priest.alignment == chaotic");
  CHECK(Placing("{ at = 'e', room = 'shop', shop = 'wand', fill = true }")
            .game()
            .level.shops.size() == 1);
  Play deserted =
      Placing("{ at = 'e', room = 'shop', shop = 'wand', fill = true, keeper = false }");
  CHECK(deserted.game().level.monsters.size() == 0);
  CHECK(CountLying(deserted.game(), BitGrid::Of(kWholeMap), "wand") == 10);
}

TEST_CASE("A level file does without what is gone, but not without a relic",
          "[level.fixed][win.route]") {
  Play("level = 'minesend'\ngenocided = ['gnome_king']").Run("expect count(gnome_king) == 0");
  Play("level = 'vlad_top'\ndead = ['vlad']")
      .Run("expect count(vlad) == 0 and count(candelabrum) == 1");
  Play("level = 'vlad_top'\nhero.items = ['candelabrum']").Run("expect count(candelabrum) == 1");
}

TEST_CASE("Play does not change a fixed level's terrain", "[level.fixed]") {
  for (const Special special : AllOf<Special>()) {
    if (VariantsOf(*BuiltInContent(), special, Role::kValkyrie).empty()) continue;
    const std::string start = "level = '" + std::string(NameOf(special)) + "'";
    Play early(start);
    Play late(start, "turn = 9000\nhero.level = 20\ngenocided = ['gnome', 'soldier', 'giant_eel']");
    INFO(start);
    CHECK((early.game().level.terrain == late.game().level.terrain));
    CHECK(early.game().level.exits == late.game().level.exits);
  }
}

TEST_CASE("The examples in the manual work", "[level.fixed]") {
  std::ifstream file(YENDOR_SOURCE_DIR "/docs/levels.md");
  const std::string page(std::istreambuf_iterator<char>(file), {});
  const std::string fence = "```toml\n";
  const auto block_at = [&](size_t start) {
    start += fence.size();
    return page.substr(start, page.find("```", start) - start);
  };
  const std::string level = block_at(page.find(fence));
  CHECK(LoadUserContent({{.name = "levels/asmodeus.toml", .text = level}}).status().message() ==
        "");
  Play(block_at(page.rfind(fence))).Run("expect count(altar) == 3 and count(statue) == 1");
}

}  // namespace
}  // namespace yendor::test
