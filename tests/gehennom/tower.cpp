#include <string>

#include "gehennom/tour.h"
#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

bool IsInside(Play& play) { return play.game().level.sealed.Has(play.game().hero.at); }

Play& Climb(Play& play, ExitKind way, bool inside) {
  return StandAt(play, ExitOf(play.game().level, way, inside))
      .Run(way == ExitKind::kUp ? "up" : "down");
}

Play& EnterPortal(Play& play) {
  const Point portal = ExitOf(play.game().level, ExitKind::kPortal, /*sealed=*/true);
  return StandAt(play, portal - Point(1, 0)).Run("move e");
}

// Whether the walls around the square are unbroken, can be dug, and stand in water all round.
bool IsInMoatedCell(const Level& level, Point at) {
  const BitGrid cell = OnFootFrom(level, at);
  const BitGrid walls = cell.Grown() - cell;
  const BitGrid moat = walls.Grown() - cell.Grown();
  return (walls - SquaresOf(level, kWalls)).empty() && !walls.Meets(level.undiggable) &&
         (moat - SquaresOf(level, {Terrain::kWater})).empty();
}

TEST_CASE("The portal and the tower's ladders lead to the top and back",
          "[wizard.layout][wizard.contents][fake.contents]") {
  Play play = Visit("fake_portal", GENERATE(range(0, 3)));
  const auto check_inside = [&play](const std::string& level) {
    CHECK(play.Word("level.special") == level);
    CHECK(IsInside(play));
  };
  EnterPortal(play);
  check_inside("wizard_bottom");
  Climb(play, ExitKind::kUp, /*inside=*/true);
  check_inside("wizard_middle");
  CHECK(CountRooms(play.game().level, RoomKind::kZoo) == 1);
  Climb(play, ExitKind::kUp, /*inside=*/true);
  check_inside("wizard_top");
  Climb(play, ExitKind::kDown, /*inside=*/true);
  check_inside("wizard_middle");
  Climb(play, ExitKind::kDown, /*inside=*/true);
  check_inside("wizard_bottom");
  EnterPortal(play);
  check_inside("fake_portal");
}

TEST_CASE("The middle floor keeps its seal and both pairs of ways when it comes from bones",
          "[wizard.layout][bones.rebase]") {
  const Play dead =
      Visit("wizard_middle", 1, "hero.stoning = 1\nforce.'bones.odds' = 'pass'").Run("wait 3");
  Play play = Play::WithBones(dead.Bones(), R"(
    level = "wizard_bottom"
    hero.hp = 5000
    force."bones.load" = "pass")");
  CHECK(IsInside(Climb(play, ExitKind::kUp, /*inside=*/true)));
  REQUIRE(play.game().level.from_bones);
  CHECK(IsInside(Climb(play, ExitKind::kUp, /*inside=*/true)));
  CHECK_FALSE(IsInside(Climb(play, ExitKind::kDown, /*inside=*/false)));
  CHECK_FALSE(IsInside(Climb(play, ExitKind::kDown, /*inside=*/false)));
}

TEST_CASE("The usual stairs pass the tower by", "[wizard.layout]") {
  Play play = Visit("wizard_top", GENERATE(range(0, 3)));
  for (const ExitKind way : {ExitKind::kDown, ExitKind::kDown, ExitKind::kUp, ExitKind::kUp}) {
    CHECK_FALSE(IsInside(Climb(play, way, /*inside=*/false)));
  }
  CHECK(play.Word("level.special") == "wizard_top");
}

TEST_CASE("Neither walking nor digging leads from the maze into the tower", "[wizard.layout]") {
  const Special floor =
      GENERATE(Special::kWizardTop, Special::kWizardMiddle, Special::kWizardBottom);
  const Level level = WithSpecial(GENERATE(range(0, 3)), floor).level;
  const BitGrid barred = Stone(level) & level.undiggable;
  const Point up = ExitOf(level, ExitKind::kUp);
  CHECK_FALSE((BitGrid::Of(kWholeMap) - barred).ConnectedTo(up).Meets(level.sealed));
  CHECK(OnFootFrom(level, up).Has(ExitOf(level, ExitKind::kDown)));
}

TEST_CASE("The Wizard sleeps in a moated cell, with or on the cursed Book",
          "[wizard.contents][wizard.layout][option.book_location][win.route]") {
  const std::string preset = GENERATE("guide", "nethack");
  Play play = Visit("wizard_top", 0, "options.book_location = '" + preset + "'");
  play.Run("expect count(book_of_the_dead) == 1; expect book_of_the_dead.cursed == 1");
  const Game& game = play.game();
  const Monster& wizard = First(game, "wizard_of_yendor");
  CHECK(wizard.asleep);
  CHECK(IsInMoatedCell(game.level, wizard.at));
  CHECK(Holds(game, preset == "guide" ? Place::With(wizard.id) : Place::Floor(wizard.at),
              "book_of_the_dead"));
}

TEST_CASE("Digging into his cell wakes him", "[wizard.layout]") {
  Play play = Visit("wizard_top", 0, "hero.items = ['wand_of_digging']");
  StandAt(play, First(play.game(), "wizard_of_yendor").at - Point(5, 0));
  play.Run("wait 3; expect wizard.asleep == 1; zap wand_of_digging e; expect wizard.asleep == 0");
}

TEST_CASE("Awake, he cannot jump out of the tower", "[travel.noteleport]") {
  Play play = Visit("wizard_top");
  StandAt(play, play.game().hero.at);
  Game& game = play.game();
  Level& level = game.level;
  Monster& wizard = *level.FindMonster(First(game, "wizard_of_yendor").id);
  wizard.asleep = false;
  wizard.frozen = 0;
  play.Run("wait 10");
  CHECK(level.sealed.Has(First(game, "wizard_of_yendor").at));
}

TEST_CASE("A level teleport never lands in a tower, true or false", "[travel.noteleport]") {
  const Special tower = GENERATE(Special::kWizardMiddle, Special::kFakePortal);
  const std::string end = GENERATE("'pass'", "'fail'", "200");
  Play play = Visit("valley", 0, R"(
    hero.properties = ["teleport_control"]
    hero.items = [{ item = "scroll_of_teleportation", buc = "cursed" }]
    force."base.teleport" = )" + end);
  const Layout& layout = play.game().layout;
  play.Run("read scroll_of_teleportation; answer " +
           std::to_string(layout.DepthOf(layout.specials[tower])));
  const Level& level = play.game().level;
  CHECK(level.special == tower);
  CHECK_FALSE(IsInside(play));
  CHECK_FALSE(level.landing_from_above.Meets(level.sealed - SquaresOf(level, kWalls)));
}

TEST_CASE("A controlled teleport misses a false tower's cell", "[travel.noteleport][fake.layout]") {
  Play play = Visit("fake_portal", 0, R"(
    hero.properties = ["teleport_control"]
    hero.items = ["scroll_of_teleportation"])");
  const Point cell = ExitOf(play.game().level, ExitKind::kPortal, /*sealed=*/true) - Point(1, 0);
  play.Run("read scroll_of_teleportation");
  play.Run("answer " + std::to_string(cell.x) + " " + std::to_string(cell.y));
  CHECK_FALSE(IsInside(play));
}

TEST_CASE("The force moves the hero within the tower, or drops the hero outside",
          "[travel.force]") {
  const int reach = GENERATE(0, 1);
  Play play = Visit("wizard_middle", 0,
                    "hero.items = ['amulet_of_yendor']\nforce.'travel.force' = 'pass'\n"
                    "force.'travel.force:reach' = " +
                        std::to_string(reach));
  Climb(play, ExitKind::kUp, /*inside=*/true);
  CHECK(play.Word("level.special") == (reach == 0 ? "wizard_middle" : "wizard_bottom"));
  CHECK(IsInside(play) == (reach == 0));
}

TEST_CASE("The false towers differ only in what their middles hold",
          "[fake.layout][fake.contents]") {
  const Special fake = GENERATE(Special::kFakePortal, Special::kFakeAmulet);
  const Game game = WithSpecial(GENERATE(range(0, 3)), fake);
  const Level& level = game.level;
  const BitGrid cell = level.sealed & game.caches.ground;
  const Point middle = cell.Nth(cell.Count() / 2);
  CHECK(level.maze);
  CHECK(IsInMoatedCell(level, middle));
  CHECK(cell.Has(First(game, "lich").at));
  CHECK(cell.Has(First(game, "vampire_lord").at));
  CHECK(level.terrain[First(game, "kraken").at] == Terrain::kWater);

  const Item* prize = TopItemAt(game, middle);
  const bool has_amulet = prize != nullptr && game.TypeOf(*prize).item_class == ItemClass::kAmulet;
  CHECK(has_amulet == (fake == Special::kFakeAmulet));
  CHECK((level.ExitAt(middle) != nullptr) == (fake == Special::kFakePortal));
}

}  // namespace
}  // namespace yendor::test
