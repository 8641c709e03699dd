// What holds of every file in content/levels/.
#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "content/collection.h"
#include "content/embedded_files.h"
#include "state/game.h"
#include "support/play.h"
#include "world/geography.h"

namespace yendor::test {
namespace {

TEST_CASE("A bad level file is refused, with its line", "[level.fixed]") {
  const auto refusal_of = [](std::string_view text) {
    return RefusalOfContent({{"oracle.toml", std::string(text)}});
  };
  CHECK(refusal_of("map = '.'\nlevel = 'orcle'") ==
        R"(oracle.toml:2: unknown level "orcle"; did you mean "oracle"?)");
  CHECK_THAT(refusal_of("level = 'oracle'"), Catch::Contains("needs the keys"));
  CHECK_THAT(refusal_of("level = 'oracle'\nmap = '@'"),
             Catch::StartsWith("oracle.toml:2: a level's map has no"));
}

void CheckBuilds(const std::string& start, const std::string& ruleset, int seed) {
  const std::string scenario =
      start + "ruleset = '" + ruleset + "'\nseed = " + std::to_string(seed);
  INFO(scenario);
  Play play(scenario);
  const Game& game = play.game();
  std::vector<Exit> exits = game.level.exits;
  for (Exit& exit : exits) exit.at = kNowhere;
  CHECK(std::ranges::is_permutation(exits, ExitsWanted(game, game.level.id)));
  play.Run("wait");
}

// For each file of the level, a scenario that starts on it.
std::map<const FixedLevel*, std::string> StartsOn(Special special) {
  const Content& content = *BuiltInContent();
  std::map<const FixedLevel*, std::string> starts;
  for (size_t role = 1; role < content.roles.size(); ++role) {
    int variant = 0;
    for (const auto& file : VariantsOf(content, special, static_cast<Role>(role))) {
      variant += file->weight;
      starts.try_emplace(file, "level = '" + std::string(NameOf(special)) + "'\nhero.role = '" +
                                   content.roles[role].name + "'\nforce.'level.fixed:variant' = " +
                                   std::to_string(variant) + "\n");
    }
  }
  return starts;
}

TEST_CASE("Every level file builds under both presets, with its exits and clean audits",
          "[level.fixed]") {
  std::set<const FixedLevel*> built;
  for (const Special special : AllOf<Special>()) {
    for (const auto& [file, start] : StartsOn(special)) {
      for (int seed = 0; seed < 4; ++seed)
        CheckBuilds(start, seed % 2 == 0 ? "guide" : "nethack", seed);
      built.insert(file);
    }
  }
  CHECK(built.size() == BuiltInLevelFiles().size());
}

}  // namespace
}  // namespace yendor::test
