// What holds of every file in content/levels/.
#include <algorithm>
#include <string>

#include "content/fixed_level.h"
#include "state/game.h"
#include "support/play.h"
#include "world/geography.h"

namespace yendor::test {
namespace {

TEST_CASE("Every level file loads", "[level.fixed]") {
  for (const LevelFile& file : BuiltInLevelFiles()) {
    const absl::StatusOr<FixedLevel> level = ParseFixedLevel(*BuiltInContent(), file);
    INFO(level.status().message());
    CHECK(level.ok());
  }
}

void CheckBuilds(Special special, int variant, const std::string& ruleset, int seed) {
  const std::string scenario = "level = '" + std::string(NameOf(special)) + "'\nruleset = '" +
                               ruleset + "'\nseed = " + std::to_string(seed) +
                               "\nforce.'level.fixed:variant' = " + std::to_string(variant);
  INFO(scenario);
  Play play(scenario);
  const Game& game = play.game();
  std::vector<Exit> exits = game.level.exits;
  for (Exit& exit : exits) exit.at = kNowhere;
  CHECK(std::ranges::is_permutation(exits, ExitsWanted(game, game.level.id)));
  play.Run("wait");
}

TEST_CASE("Every level file builds under both presets, with its exits and clean audits",
          "[level.fixed]") {
  const Role role = Play("").game().hero.role;
  for (const Special special : AllOf<Special>()) {
    int variant = 0;
    for (const auto& file : VariantsOf(*BuiltInContent(), special, role)) {
      variant += file->weight;
      for (int seed = 0; seed < 4; ++seed)
        CheckBuilds(special, variant, seed % 2 == 0 ? "guide" : "nethack", seed);
    }
  }
}

}  // namespace
}  // namespace yendor::test
