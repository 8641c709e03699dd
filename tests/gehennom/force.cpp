#include <string>

#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr const char* kClimber = R"(
branch = "gehennom"
depth = 40
map = '''
-------
|@....|
-------
'''
place = [{ at = "@", terrain = "up_stair" }]
hero.hp = 900
hero.items = ["amulet_of_yendor"]
)";

int DepthAfterClimb(const std::string& changes) {
  return static_cast<int>(Play(kClimber, changes).Run("up").Number("hero.depth"));
}

TEST_CASE("The force undoes a quarter of the climbs with the real Amulet", "[travel.force]") {
  CHECK(OddsOf(Play(kClimber), {.verb = Verb::kUp}, "travel.force") == "1/4");
  CHECK(DepthAfterClimb("force.'travel.force' = 'fail'") == 39);
  CHECK(DepthAfterClimb("force.'travel.force' = 'pass'\nhero.items = ['fake_amulet']") == 39);
}

TEST_CASE("Its reach depends on alignment", "[travel.force]") {
  const auto [alignment, range] = GENERATE(table<std::string, std::string>(
      {{"lawful", "0..3"}, {"neutral", "0..2"}, {"chaotic", "0..1"}}));
  const Play play(kClimber, "force.'travel.force' = 'pass'\nhero.alignment = '" + alignment + "'");
  CHECK(OddsOf(play, {.verb = Verb::kUp}, "travel.force:reach") == range);
}

TEST_CASE("It drops the hero, or moves the hero within the level", "[travel.force]") {
  const std::string acts = "hero.alignment = 'lawful'\nforce.'travel.force' = 'pass'\n";
  const std::string far = acts + "force.'travel.force:reach' = 3\n";
  CHECK(OddsOf(Play(kClimber, far), {.verb = Verb::kUp}, "travel.force:drop") == "1..3");
  CHECK(DepthAfterClimb(far + "force.'travel.force:drop' = 3") == 43);
  Play(kClimber, acts + "force.'travel.force:reach' = 0")
      .Run("up; expect hero.depth == 40; expect hero.x > 1");
}

TEST_CASE("It holds from the second level to the fourth above the Sanctum", "[travel.force]") {
  Play probe(R"(branch = "gehennom")");
  const BranchPlan plan = probe.game().layout.branches[Branch::kGehennom];
  for (const int number : {1, 2, plan.length - 4, plan.length - 3}) {
    Play play(R"(branch = "gehennom"
                 hero = { hp = 900, items = ["amulet_of_yendor"] }
                 force."travel.force" = "pass")",
              "depth = " + std::to_string(plan.first_depth + number - 1));
    REQUIRE(play.game().level.id.number == number);
    const bool holds = number == 2 || number == plan.length - 4;
    CHECK((play.Run("up").Fired("travel.force") > 0) == holds);
  }
}

}  // namespace
}  // namespace yendor::test
