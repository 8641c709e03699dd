#include "audit/families.h"
#include "temple/scene.h"

namespace yendor::test {

TEST_CASE("The temple's audit finds a broken step") {
  Play play = Visit({}, "hero.gold = 4000");
  Game before = play.game();
  EventLog log;
  const auto take_step = [&](const char* line) {
    before = play.game();
    log = play.Run(line).log();
  };

  SECTION("a priest calms") { before.level.monsters.begin()->attitude = Attitude::kHostile; }
  SECTION("a hostile priest is angered") {
    take_step("attack priest");
    before.level.monsters.begin()->attitude = Attitude::kHostile;
  }
  SECTION("two bolts fall") {
    play.Run("attack priest");
    take_step("attack w");
    log.events.insert(log.events.end(), play.log().events.begin(), play.log().events.end());
  }
  SECTION("a gift goes astray") {
    play.Run("chat priest");
    take_step("answer 100");
    --play.game().hero.gold;
  }
  SECTION("a gift buys too much") {
    play.Run("chat priest");
    take_step("answer 4000");
    play.game().hero.protection = 21;
  }
  SECTION("a tended temple is haunted") {
    play = Visit({.hero = Stands::kOutside, .priest = ""});
    take_step("move w");
    before = Visit({.hero = Stands::kOutside}).game();
  }
  CHECK(audit::TempleStep({.before = before, .log = log, .after = play.game()}) != nullptr);
}

}  // namespace yendor::test
