#include "nlohmann/json.hpp"
#include "store/bones_file.h"
#include "store/inspect.h"
#include "store/save_file.h"
#include "store/sessions.h"

namespace yendor::test {
namespace {

nlohmann::json Inspected(const std::string& file) {
  return nlohmann::json::parse(Unwrap(InspectFile(BuiltInContent(), file)));
}

TEST_CASE("Each kind of file shows as JSON, with names and maps as text") {
  const Session session = PlayFile("examples/bones.toml");

  const nlohmann::json save = Inspected(WriteSave(session.start));
  CHECK(save["kind"] == "save");
  CHECK(save["format_version"] == 1);
  CHECK(save["game"]["hero"]["name"] == "Brynhild");
  CHECK(save["game"]["hero"]["pack"][1]["kind"] == "long_sword");
  CHECK(save["game"]["item_lore"]["amulet_of_yendor"]["generated"] == true);
  const Point at = session.start.hero.at;
  CHECK(save["game"]["level"]["terrain"][at.y] == std::string(at.x - 1, ' ') + "|...|");

  const nlohmann::json bones = Inspected(WriteBones(*BuiltInContent(), *session.end.bones));
  CHECK(bones["kind"] == "bones");
  CHECK(bones["level"]["monsters"][0]["species"] == "vampire");

  const nlohmann::json recording = Inspected(session.recording);
  CHECK(recording["kind"] == "recording");
  CHECK(recording["start"]["hash"] == save["hash"]);
  CHECK(recording["steps"].back()["input"]["verb"] == IndexOf(Verb::kWait));
  CHECK(recording["steps"].back()["step"] == session.end.steps);
}

TEST_CASE("Inspecting refuses what loading refuses") {
  RefusalOf(InspectFile(BuiltInContent(), "{}"), absl::StatusCode::kInvalidArgument);
  RefusalOf(InspectFile(BuiltInContent(), "YDBN"), absl::StatusCode::kOutOfRange);
}

}  // namespace
}  // namespace yendor::test
