// The Oracle's level, the Big Room and Mines' End.
#include <algorithm>
#include <set>

#include "levels/census.h"

namespace yendor::test {
namespace {

TEST_CASE("The Oracle sits in a cell within a hall of statues", "[oracle.layout][oracle.price]") {
  for (const char* wing : {"1", "2"}) {
    Play play("level = 'oracle'", std::string("force.'oracle.layout:stairs' = ") + wing);
    play.Run("expect count(fountain) == 4; expect oracle.peaceful == 1");
    const Level& level = play.game().level;
    const Point seat(static_cast<int>(play.Number("oracle.x")),
                     static_cast<int>(play.Number("oracle.y")));
    const Rectangle cell = level.RoomAt(seat)->floor;
    const Rectangle hall = level.RoomAt(cell.low - Point(2, 0))->floor;
    CHECK(hall.Contains(cell.high));
    CHECK(level.terrain[{hall.low.x - 1, seat.y}] == Terrain::kClosedDoor);
    CHECK(level.terrain[{hall.high.x + 1, seat.y}] == Terrain::kClosedDoor);
    CHECK(std::ranges::count_if(level.items, [&](const Item& item) {
            return item.kind == ItemKind::kStatue && item.species == Species::kPlainsCentaur &&
                   hall.Contains(item.place.at);
          }) == 8);
    const bool up_is_west = wing[0] == '1';
    CHECK((level.exits[0].at.x < hall.low.x) == up_is_west);
    CHECK((level.exits[1].at.x > hall.high.x) == up_is_west);
    CHECK(WalkableIn(play.game(), false).Has(seat));
  }
}

TEST_CASE("A stair to the Mines on the Oracle's level has a side room to itself",
          "[place.branch]") {
  for (int seed = 0; seed < 8; ++seed) {
    Play play("level = 'oracle'\nforce = { 'dungeon.oracle.depth' = 5, 'dungeon.mines.entry' = 5 }",
              SeedLine(seed));
    const Game& game = play.game();
    std::set<int> rooms;
    for (const Exit& exit : game.level.exits) {
      CHECK(WalkableIn(game, false).Has(exit.at));
      CHECK(game.level.RoomAt(exit.at)->floor.width() <= 10);
      rooms.insert(game.level.room_numbers[exit.at]);
    }
    CHECK(rooms.size() == 3);
  }
}

TEST_CASE("The Big Room is one lit room, well filled", "[bigroom.layout][bigroom.count]") {
  for (int seed = 0; seed < 8; ++seed) {
    Play play("level = 'bigroom'", SeedLine(seed));
    const Level& level = play.game().level;
    REQUIRE(level.rooms.size() == 1);
    CHECK(level.rooms[0].floor.width() >= 70);
    CHECK((SquaresWith(level, kGround) - level.lit).empty());
    CHECK(level.monsters.size() == 28);
    CHECK(std::ranges::count_if(level.items, [](const Item& item) {
            return item.place.holder == Holder::kFloor;
          }) == 15);
    CHECK(std::ssize(level.traps) - play.Number("count(magic_portal)") == 6);
  }
}

TEST_CASE("Either Mines' End hides its cache behind a secret door", "[minesend.cache]") {
  std::set<int> sizes;
  for (int seed = 0; seed < 16; ++seed) {
    Play play("level = 'minesend'", SeedLine(seed));
    const Game& game = play.game();
    const BitGrid hidden = WalkableIn(game, true) - WalkableIn(game, false);
    CHECK(play.Number("count(down_stair)") == 0);
    CHECK((SquaresWith(game.level, kGround) - WalkableIn(game, true)).empty());
    CHECK(CountLying(game, hidden, "gem") == 1 + 3 + 2 + 2 + 2 + 7);
    CHECK(CountLying(game, hidden, "luckstone") >= 1);
    CHECK(CountLying(game, hidden, "emerald") >= 3);
    for (const char* gem : {"diamond", "ruby", "amethyst"})
      CHECK(CountLying(game, hidden, gem) >= 2);
    sizes.insert(SquaresWith(game.level, kGround).Count());
  }
  CHECK(sizes.size() == 2);
}

TEST_CASE("The cellar holds booze and three more potions",
          "[minesend.cellar][option.cellar_potions]") {
  // Every random potion is then of the first kind, which is neither of these two.
  const std::string cellar =
      "level = 'minesend'\nforce = { 'level.fixed:variant' = 1, 'base.objects:kind' = 1 }";
  for (const std::string preset : {"guide", "nethack"}) {
    Play play(cellar, "options.cellar_potions = '" + preset + "'");
    const BitGrid everywhere = BitGrid::Of(kWholeMap);
    CHECK(CountLying(play.game(), everywhere, "potion") == 9);
    CHECK(CountLying(play.game(), everywhere, "potion_of_booze") == 6);
    CHECK(CountLying(play.game(), everywhere, "potion_of_object_detection") ==
          (preset == "guide" ? 0 : 1));
  }
}

}  // namespace
}  // namespace yendor::test
