// The scenarios that the project shows to its users must play.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "absl/strings/str_split.h"
#include "content/load.h"
#include "support/play.h"

namespace yendor::test {
namespace {

const std::filesystem::path kProjectRoot = YENDOR_SOURCE_DIR;

std::string TextOf(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

std::vector<std::string> TomlBlocksIn(const char* page) {
  const std::vector<std::string> parts = absl::StrSplit(TextOf(kProjectRoot / page), "```toml\n");
  std::vector<std::string> blocks;
  for (size_t index = 1; index < parts.size(); ++index) {
    blocks.push_back(parts[index].substr(0, parts[index].find("```")));
  }
  REQUIRE_FALSE(blocks.empty());
  return blocks;
}

TEST_CASE("Every scenario in the reference plays to its end") {
  for (const std::string& block : TomlBlocksIn("docs/scenarios.md")) {
    INFO(block);
    CHECK(Play(block).Number("game.steps") > 0);
  }
}

TEST_CASE("Every scenario in examples/ plays to its end") {
  for (const auto& file : std::filesystem::directory_iterator(kProjectRoot / "examples")) {
    if (file.path().extension() != ".toml") continue;
    INFO(file.path());
    CHECK(Play(TextOf(file.path())).Number("game.steps") > 0);
  }
}

TEST_CASE("The monster in the reference loads") {
  CHECK(RefusalOfContent({{"monsters.toml", TomlBlocksIn("docs/content.md")[0]}}) == "");
}

}  // namespace
}  // namespace yendor::test
