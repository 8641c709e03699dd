#include "lab/survey/reach.h"

#include "state/game.h"
#include "support/play.h"

namespace yendor::lab::survey {
namespace {

// What it takes to get from the hero to the fountain.
std::string MeansFor(const std::string& map, const std::string& x = "'floor'", bool hard = true) {
  test::Play play("map = '''\n" + map + "\n'''\n" +
                  (map.find('x') != std::string::npos ? "legend.x = " + x : ""));
  Level& level = play.game().level;
  if (hard) level.undiggable = BitGrid::Of(kWholeMap);
  const auto fountain = std::ranges::find(level.terrain.cells, Terrain::kFountain);
  const Point goal = Point::FromIndex(static_cast<int>(fountain - level.terrain.cells.begin()));
  if (Reach(level, Means::kOnFoot).Joins(play.game().hero.at, goal)) return "feet";
  return Reach(level, Means::kAll).Joins(play.game().hero.at, goal) ? "gear" : "nothing helps";
}

TEST_CASE("Each obstacle yields to its own means") {
  const auto [obstacle, means] = GENERATE(table<std::string, std::string>({
      {"'locked_door'", "feet"},
      {"'secret_door'", "feet"},
      {"'secret_corridor'", "feet"},
      {"{ trap = 'pit' }", "feet"},
      {"'water'", "gear"},
      {"'lava'", "gear"},
      {"{ trap = 'trapdoor' }", "gear"},
      {"{ item = 'boulder' }", "gear"},
      {"{ trap = 'teleport_trap' }", "nothing helps"},
      {"'vertical_wall'", "nothing helps"},
  }));
  CAPTURE(obstacle);
  CHECK(MeansFor("@x{", obstacle) == means);
}

TEST_CASE("Only stone that can be dug is dug") {
  CHECK(MeansFor("@| |{", "", false) == "gear");
  CHECK(MeansFor("@| |{") == "nothing helps");
}

TEST_CASE("No step enters or leaves a door diagonally") {
  CHECK(MeansFor("@\n '{") == "feet");
  CHECK(MeansFor("@\n +{") == "nothing helps");
  CHECK(MeansFor("@+\n  {") == "nothing helps");
}

}  // namespace
}  // namespace yendor::lab::survey
