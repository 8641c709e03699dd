#include "audit/families.h"
#include "quest/scene.h"

namespace yendor::test {

TEST_CASE("The Quest's audit finds a broken state", "[audit.quest]") {
  Game game = InHall().game();
  REQUIRE(audit::QuestState(game) == nullptr);
  SECTION("no such stage") { game.hero.quest = static_cast<QuestStage>(9); }
  SECTION("fewer than no refusals") { game.hero.refusals = -1; }
  SECTION("a grudge under guide") { game.hero.refusals = 1; }
  SECTION("a ban under guide") { game.hero.quest = QuestStage::kBanished; }
  SECTION("below home without leave") { game.level.id.number = 2; }
  CHECK(audit::QuestState(game) != nullptr);
}

TEST_CASE("The Quest's audit finds a broken step", "[audit.quest]") {
  Play play = InHall();
  Game before = play.game();
  EventLog log = play.Run("move e").log();
  Game& after = play.game();
  REQUIRE(audit::QuestStep({.before = before, .log = log, .after = after}) == nullptr);
  SECTION("a stage is lost") { before.hero.quest = QuestStage::kCompleted; }
  SECTION("nobody reports it") { log.events.clear(); }
  SECTION("a novice is admitted") { before.hero.level = after.hero.level = 13; }
  SECTION("a sinner is admitted") { before.hero.record = after.hero.record = 19; }
  SECTION("it ends with empty hands") { after.hero.quest = QuestStage::kCompleted; }
  CHECK(audit::QuestStep({.before = before, .log = log, .after = after}) != nullptr);
}

}  // namespace yendor::test
