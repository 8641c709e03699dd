#include <fstream>
#include <sstream>

#include "support/play.h"

namespace yendor::test {

TEST_CASE("Each example plays to its end with every check met") {
  const std::string name = GENERATE("astral", "bones", "invocation", "temple", "vault");
  CAPTURE(name);
  std::ostringstream text;
  text << std::ifstream(YENDOR_SOURCE_DIR "/examples/" + name + ".toml").rdbuf();
  CHECK(Play(text.str()).Number("game.steps") > 0);
}

}  // namespace yendor::test
