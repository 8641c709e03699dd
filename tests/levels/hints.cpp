// Buying hints from the Oracle.
#include <set>

#include "audit/audit.h"
#include "levels/census.h"

namespace yendor::test {
namespace {

constexpr const char* kAudience = R"(
map = '''
----
|@O|
----
'''
legend.O = { monster = "oracle" }
hero.level = 4
hero.gold = 1000
)";

TEST_CASE("A minor hint costs 50 gold, and may repeat", "[oracle.price]") {
  Play play(kAudience, "force.'oracle.price:minor' = 1");
  for (const int left : {950, 900}) {
    play.Run("chat oracle; answer yes");
    CHECK(play.Said("oracle.minor.vault"));
    CHECK(play.Number("hero.gold") == left);
  }
}

TEST_CASE("A major hint costs 500 gold and 50 a level, and tells the true depth",
          "[oracle.price]") {
  Play play(kAudience,
            "force = { 'oracle.price:major' = 1, 'win.supplies' = 14, "
            "'dungeon.bigroom.depth:exists' = 'fail' }");
  play.Run("chat oracle; answer no; answer yes; expect hero.gold == 300");
  CHECK(play.Said("oracle.major.supplies"));
  CHECK_THAT(play.HeroEvents().back(), Catch::Contains("At depth 14 lie a pick-axe"));
}

TEST_CASE("Major hints never repeat, and then she has none to sell", "[oracle.price]") {
  Play play(kAudience, "hero.gold = 100000\nforce.'ludios.odds' = 'fail'");
  std::set<std::string> told;
  size_t bought = 0;
  while (!play.Run("chat oracle; answer no").Said("oracle.spent")) {
    told.insert(play.Run("answer yes").HeroEvents().back());
    CHECK_FALSE(play.Said("oracle.major.ludios"));
    REQUIRE(told.size() == ++bought);
  }
  CHECK(bought > 10);
  CHECK(play.Number("hero.gold") == 100'000 - 700 * static_cast<int64_t>(bought));
  play.Run("expect game.prompt == none");
}

TEST_CASE("She sells nothing below its price, and declining is free", "[oracle.price]") {
  Play(kAudience).Run("chat oracle; answer no; answer no; expect hero.gold == 1000");
  CHECK(Play(kAudience, "hero.gold = 49").Run("chat oracle").Said("oracle.too_dear"));
  CHECK(Play(kAudience, "hero.gold = 699").Run("chat oracle; answer no").Said("oracle.too_dear"));
  Play(kAudience, "hero.gold = 50").Run("chat oracle; answer yes; expect hero.gold == 0");
  Play(kAudience, "hero.gold = 700")
      .Run("chat oracle; answer no; answer yes; expect hero.gold == 0");
}

TEST_CASE("An angry or sleeping Oracle offers nothing", "[oracle.layout]") {
  for (const std::string state : {"hostile = true", "frozen = 9"}) {
    Play(kAudience, "legend.O = { " + state + " }").Run("chat oracle; expect game.prompt == none");
  }
}

TEST_CASE("A state with a hint that she never had is refused", "[oracle.price]") {
  Game game = Play(kAudience).game();
  game.prophecies = 1U << 31U;
  CHECK(AuditState(game).has_value());
}

}  // namespace
}  // namespace yendor::test
