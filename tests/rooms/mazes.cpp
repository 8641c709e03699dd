#include "rooms/staging.h"

namespace yendor::test {
namespace {

// In one piece, without a diagonal step.
bool HoldsTogether(const BitGrid& floor) {
  BitGrid reached;
  for (std::vector<Point> open{floor.Nth(0)}; !open.empty();) {
    const Point at = open.back();
    open.pop_back();
    if (!floor.Has(at) || reached.Has(at)) continue;
    reached.Add(at);
    for (const Point step : kOrthogonalSteps) open.push_back(at + step);
  }
  return reached == floor;
}

int CountLooseObjects(const Level& level) {
  return static_cast<int>(std::ranges::count_if(level.items, [](const Item& item) {
    return item.place.holder == Holder::kFloor && item.kind != ItemKind::kGold;
  }));
}

TEST_CASE("Mazes begin below Medusa, and fill Gehennom", "[level.kind][level.maze.odds]") {
  const char* const passing = "force.'level.maze.odds' = 'pass'";
  CHECK_FALSE(OrdinaryAt(24, passing).game().level.maze);
  CHECK(OrdinaryAt(26, passing).game().level.maze);
  CHECK_FALSE(OrdinaryAt(26, "").game().level.maze);

  int mazes = 0;
  int trials = 0;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    const Game game = PreparedGame(seed);
    LevelId id = LevelOf(Branch::kGehennom, 2);
    while (game.layout.SpecialAt(id) != Special::kNone) ++id.number;
    if (seed < 10) REQUIRE(WithLevel(game, id).level.maze);
    id = LevelOf(Branch::kMain, game.layout.specials[Special::kMedusa].number + 1);
    if (game.layout.SpecialAt(id) != Special::kNone) continue;
    ++trials;
    mazes += WithLevel(game, id).level.maze ? 1 : 0;
  }
  CHECK(IsLikely(mazes, trials, 4, 5));
}

TEST_CASE("A maze is one dark piece, and holds the least and the most that it may",
          "[level.maze.contents][win.connected]") {
  const bool is_full = GENERATE(false, true);
  std::string forced = "force.'level.maze.odds' = 'pass'\n";
  for (const std::string part : {"minotaurs", "wand", "monsters", "objects", "traps", "gold"}) {
    forced += "force.'level.maze.contents:" + part + "' = ";
    forced += part == "wand" ? "'pass'\n" : is_full ? "99\n" : "0\n";
  }
  Play play = OrdinaryAt(27, Seeded(GENERATE(range(0, 5))) + forced);
  const Level& level = play.game().level;
  CHECK((level.rooms.empty() && level.lit.empty()));
  CHECK(HoldsTogether(play.game().caches.ground));
  CHECK(CountMonsters(level, Species::kMinotaur) == (is_full ? 2 : 0));
  CHECK(level.monsters.size() == (is_full ? 13 : 7));
  CHECK(CountLooseObjects(level) == (is_full ? 18 : 11));
  CHECK(level.traps.size() == (is_full ? 12 : 7));
  CHECK(CountStacks(level, ItemKind::kGold) == (is_full ? 12 : 7));
  CHECK(std::ranges::count_if(level.items, [](const Item& item) {
          return item.kind == ItemKind::kWandOfDigging && item.place.holder == Holder::kMonster;
        }) == (is_full ? 2 : 0));
}

TEST_CASE("A maze keeps its count of traps when every one would carry the hero away",
          "[level.maze.contents][win.connected]") {
  Play play = OrdinaryAt(27, "force.'level.maze.odds' = 'pass'\n" +
                                 Forcing("level.maze.contents:traps", 12) +
                                 Forcing("level.room.contents:trap_kind", 6));
  const Caches& caches = play.game().caches;
  CHECK(play.Number("count(teleport_trap)") == 12);
  const BitGrid safe = caches.ground - caches.trapped;
  CHECK(safe.ConnectedTo(safe.Nth(0)) == safe);
}

TEST_CASE("In a maze a wand digs through one wall only", "[base.dig]") {
  Play play(R"(
    map = '@.|.|.|.'
    hero.items = ["wand_of_digging"])");
  Play in_maze = play;
  in_maze.game().level.maze = true;
  play.Run("zap wand_of_digging e; expect count(vertical_wall) == 0");
  in_maze.Run("zap wand_of_digging e; expect count(vertical_wall) == 2");
}

TEST_CASE("A level of the Mines is one cavern with its fixed count of things",
          "[mines.filler][level.kind][win.connected]") {
  const std::string shape =
      GENERATE("", "force.'mines.filler:shape' = 0", "force.'mines.filler:shape' = 9999999");
  Play play("branch = 'mines'\n" + Seeded(GENERATE(range(0, 4))), shape);
  const Level& level = play.game().level;
  CHECK((level.rooms.empty() && !level.maze));
  CHECK(HoldsTogether(play.game().caches.ground));
  CHECK(CountMonsters(level, Species::kGnome) + CountMonsters(level, Species::kGnomeLord) == 10);
  CHECK(CountMonsters(level, Species::kDwarf) + CountMonsters(level, Species::kHobbit) == 3);
  CHECK(CountLooseObjects(level) == 3 + 4);
  CHECK(std::ranges::count(level.items, ItemClass::kGem, [&](const Item& item) {
          return play.game().TypeOf(item).item_class;
        }) >= 3);
  CHECK(level.traps.size() == 6);
}

TEST_CASE("The vibrating square is hidden in a maze until the hero steps on it", "[square.find]") {
  Play maze("level = 'invocation'");
  const Level& level = maze.game().level;
  CHECK(level.maze);
  CHECK_FALSE(std::ranges::find(level.traps, TrapKind::kVibratingSquare, &Trap::kind)->seen);
  maze.Run("expect count(down_stair) == 0");

  Play play(R"(
    level = "invocation"
    map = '@v.'
    place = [{ at = "v", trap = "vibrating_square" }])");
  CHECK_FALSE(play.Run("search 50").game().level.traps.front().seen);
  CHECK(play.Run("move e").game().level.traps.front().seen);
}

}  // namespace
}  // namespace yendor::test
