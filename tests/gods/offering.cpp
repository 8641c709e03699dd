// Offering corpses.
#include "support/play.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr std::string_view kWithAnOffering = R"(
map = '''
-----
|.@p|
-----
'''
place = [{ at = "@", altar = "lawful" }, { at = "p", item = "apple" }]
hero = { alignment = "lawful", hp = 5000, items = [{ item = "corpse", species = "newt" }] }
)";

// In a temple of this god, with its priest.
Play OfferedTo(const std::string& god, const std::string& roll) {
  return Play(kWithAnOffering,
              "room = [{ kind = 'temple', at = '@' }]\nforce.'base.altar.convert' = '" + roll +
                  "'\nplace = [{ at = '@', altar = '" + god +
                  "' }, { at = 'p', monster = 'priest' }]")
      .Run("offer corpse; expect base.altar.convert; expect count(corpse) == 0");
}

}  // namespace

TEST_CASE("A fresh corpse removes 1 anger, or else adds 1 luck", "[base.prayer.fail]") {
  Play(kWithAnOffering, "hero.anger = 2")
      .Run("offer corpse; expect hero.anger == 1 and hero.luck == 0 and count(corpse) == 0");
  Play(kWithAnOffering).Run("offer corpse; expect hero.luck == 1 and game.turn == 2");
}

TEST_CASE("A corpse is fresh for 50 turns, and a lizard's for good", "[base.prayer.fail]") {
  const auto [corpse, taken] =
      GENERATE(table<std::string, int>({{"species = 'newt', age = 50", 1},
                                        {"species = 'newt', age = 51", 0},
                                        {"species = 'lizard', age = 900", 1}}));
  Play play(kWithAnOffering, "hero.items = [{ item = 'corpse', " + corpse + " }]");
  CHECK(play.Run("offer corpse").Number("hero.luck") == taken);
  CHECK(play.Number("count(corpse)") == 1 - taken);
}

TEST_CASE("An offering needs an altar, and something fit to offer", "[base.prayer.fail]") {
  Play play(kWithAnOffering);
  play.Run("move e; offer corpse; expect game.turn == 2 and count(corpse) == 1");
  CHECK_THAT(play.ErrorOf("offer apple"), Catch::Contains("corpse"));
}

TEST_CASE("Offering a cockatrice touches it", "[base.prayer.fail]") {
  const std::string laid = R"(place = [{ at = "@", altar = "lawful" }, { at = "p", item = "apple" },
                                       { at = "@", item = "corpse", species = "cockatrice" }]
                              hero.items = )";
  Play(kWithAnOffering, laid + "[]").Run("offer corpse; expect game.death.fate == stoned");
  Play(kWithAnOffering, laid + "[{ item = 'gloves', worn = true }]")
      .Run("offer corpse; expect hero.luck == 1");
}

TEST_CASE("Converting an altar brings luck, and angers its priest", "[base.altar.convert]") {
  OfferedTo("chaotic", "pass")
      .Run("expect temple.altar.spoiled; expect hero.luck == 1 and priest.hostile == 1");
}

TEST_CASE("A converted altar is the hero's own", "[base.altar.convert]") {
  Play(kWithAnOffering, R"(force."base.altar.convert" = "pass"
                           hero.alignment = "neutral"
                           hero.items = [{ item = "corpse", species = "newt", tag = "first" },
                                         { item = "corpse", species = "newt", tag = "second" }])")
      .Run("offer first; offer second; expect not base.altar.convert; expect hero.luck == 2");
}

TEST_CASE("Failing to convert one costs 1 luck", "[base.altar.convert]") {
  OfferedTo("chaotic", "fail").Run("expect hero.luck == -1 and priest.hostile == 0");
}

TEST_CASE("Moloch's altar never changes", "[base.altar.convert]") {
  OfferedTo("moloch", "pass").Run("expect hero.luck == 0 and priest.hostile == 0");
}

TEST_CASE("The odds of converting grow with the hero's level", "[base.altar.convert]") {
  const auto [level, odds] =
      GENERATE(table<std::string, std::string>({{"1", "3/9"}, {"30", "32/38"}}));
  const Play play(kWithAnOffering, "hero.alignment = 'neutral'\nhero.level = " + level);
  CHECK(OddsOf(play, {.verb = Verb::kOffer, .object = 'a'}, "base.altar.convert") == odds);
}

}  // namespace yendor::test
