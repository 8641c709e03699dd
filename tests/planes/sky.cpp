// Air and clouds.
#include "support/play.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr std::string_view kAloft = R"(
level = "air"
map = '@,,~,x'
legend = { "@" = "air" }
place = [{ at = "x", monster = "wolf", asleep = true }]
force = { "plane.air" = "pass" }
hero.hp = 5000
)";

TEST_CASE("Without levitation most steps through air fail, and cost the turn", "[plane.air]") {
  Play play(kAloft);
  const int64_t start = play.Number("hero.x");
  CHECK(play.Run("move e; expect game.turn == 2").Said("planes.flounders"));
  CHECK(play.Number("hero.x") == start);
  CHECK(OddsOf(play, {.verb = Verb::kMove, .target = IndexOf(Direction::kE)}, "plane.air") ==
        "3/4");

  CHECK(Play(kAloft, "force = { 'plane.air' = 'fail' }").Run("move e").Number("hero.x") ==
        start + 1);
  CHECK(Play(kAloft, "hero.levitating = 9").Run("move e").Number("hero.x") == start + 1);
  CHECK(Play(kAloft, "level = 'water'").Run("move e").Number("hero.x") == start + 1);
}

TEST_CASE("A cloud stops sight but not steps", "[plane.air]") {
  Play play(kAloft, "hero.levitating = 99");
  CHECK(play.HeroView() == "@,,~\n");
  CHECK(play.Run("move e 2").HeroView() == ",,@~\n");
  CHECK(play.Run("move e").HeroView() == ",,,@,d\n");
}

TEST_CASE("A cloud hides a monster from all but its neighbours", "[plane.air]") {
  Play play(kAloft, R"(
    hero.levitating = 99
    map = '@,,~'
    place = [{ at = "~", monster = "wolf", asleep = true }])");
  CHECK(play.Run("move e").HeroView() == ",@,~\n");
  CHECK(play.Run("move e").HeroView() == ",,@d\n");
}

TEST_CASE("Air cannot be dug", "[plane.air]") {
  Play(kAloft, "hero.items = [{ item = 'wand_of_digging', charges = 1 }]")
      .Run("zap a down; expect count(pit) == 0 and count(hole) == 0");
}

}  // namespace
}  // namespace yendor::test
