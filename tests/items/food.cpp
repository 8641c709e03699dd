#include "items/room.h"

namespace yendor::test {
namespace {

Play WithCorpse(const std::string& species, int age = 0, std::string_view changes = "",
                std::string_view items = "") {
  return Room(
      items,
      R"({at="@", item="corpse", species=")" + species + "\", age=" + std::to_string(age) + "}",
      changes);
}

// Each meal's own turn costs 1.
TEST_CASE("Food feeds as its kind says", "[base.food]") {
  Room(R"({item="food_ration"}, {item="apple", count=2}, {item="royal_jelly"})", "",
       "hero.strength = 12\nhero.nutrition = 500")
      .Run(R"(eat a; expect base.food; expect hero.nutrition == 1299
              eat b; expect hero.nutrition == 1348; expect count(apple) == 1
              eat c; expect hero.nutrition == 1547; expect hero.strength == 13)");
}

TEST_CASE("Eating past 2000 chokes a hero who needs to breathe", "[base.hunger][base.food]") {
  constexpr std::string_view kApple = R"({item="apple"})";
  Room(kApple, "", "hero.nutrition = 1950").Run("eat a; expect game.status == playing");
  Room(kApple, "", "hero.nutrition = 1951")
      .Run("eat a; expect base.hunger; expect game.status == died");
  Room(kApple, "", "hero.nutrition = 1990\nhero.properties = ['magical_breathing']")
      .Run("eat a; expect hero.nutrition == 1999");
}

TEST_CASE("Half of kills leave a corpse, and large monsters always", "[base.corpse]") {
  const auto [species, forced, corpses] = GENERATE(table<std::string, std::string, int>(
      {{"newt", "pass", 1}, {"newt", "fail", 0}, {"troll", "fail", 1}, {"ghost", "pass", 0}}));
  Play play = Room("", R"({at=[3,2], hp=1, monster=")" + species + "\"}",
                   "hero.level = 30\nforce.'base.corpse:left' = '" + forced + "'");
  CHECK(play.Run("attack e; expect game.level.monsters.count == 0").Number("count(corpse)") ==
        corpses);
}

TEST_CASE("A corpse feeds by level, and sickens after 50 turns", "[base.corpse]") {
  WithCorpse("wolf", 50).Run("eat corpse; expect hero.nutrition == 1119; expect hero.sick == 0");
  WithCorpse("wolf", 51).Run("eat corpse; expect hero.sick > 0");
  WithCorpse("lizard", 999, "hero.stoning = 3")
      .Run("wait; eat corpse; expect hero.sick == 0; expect hero.stoning == 0");
}

TEST_CASE("A corpse rots at 250", "[base.corpse]") {
  WithCorpse("wolf", 248)
      .Run("wait; expect count(corpse) == 1; wait; expect base.corpse; expect count(corpse) == 0");
}

TEST_CASE("Some corpses change their eater", "[base.corpse]") {
  WithCorpse("floating_eye", 0, "force.'base.corpse:grant' = 'fail'")
      .Run("eat corpse; expect hero.telepathy == 1");
  WithCorpse("wraith").Run("eat corpse; expect hero.level == 2");
  WithCorpse("killer_bee", 0, "force.'base.corpse:grant' = 'pass'")
      .Run("eat corpse; expect hero.poison_resistance == 1");
  WithCorpse("killer_bee", 0, "force.'base.corpse:grant' = 'fail'")
      .Run("eat corpse; expect hero.poison_resistance == 0");
}

TEST_CASE("Bare contact with a cockatrice's corpse kills", "[base.stone]") {
  const char* line = GENERATE("pickup", "eat corpse", "apply tinning_kit");
  WithCorpse("cockatrice", 0, "", R"({item="tinning_kit"})")
      .Run(line)
      .Run("expect base.stone; expect game.status == died");
}

TEST_CASE("Gloves guard the hands and nothing else", "[base.stone]") {
  const char* line = GENERATE("remove gloves", "eat corpse");
  WithCorpse("cockatrice", 0, "", R"({item="gloves", worn=true})")
      .Run("pickup; wield corpse; expect game.status == playing")
      .Run(line)
      .Run("expect game.status == died");
}

TEST_CASE("A troll rises only from age 2 to 50", "[base.revive]") {
  constexpr std::string_view kRising = "force.'base.revive' = 'pass'";
  WithCorpse("troll", 0, kRising).Run(R"(
    wait; expect count(troll) == 0
    wait; expect base.revive; expect troll.hostile == 1; expect count(corpse) == 0)");
  WithCorpse("troll", 49, kRising).Run("wait; expect count(troll) == 1");
  WithCorpse("troll", 50, kRising).Run("wait; expect count(troll) == 0");
}

TEST_CASE("A tin is safe food", "[base.revive][base.food]") {
  WithCorpse("troll", 100, "", R"({item="tinning_kit"})").Run(R"(
    apply a; expect base.revive; expect count(corpse) == 0; expect tin.species == troll
    eat tin; expect hero.sick == 0; expect hero.nutrition == 1198)");
}

TEST_CASE("A Rider rises rather than be lifted or tinned", "[base.revive][astral.rider.handled]") {
  const char* line = GENERATE("pickup", "apply tinning_kit");
  WithCorpse("famine", 0, "hero.hp = 900", R"({item="tinning_kit"})")
      .Run(line)
      .Run("expect count(famine) == 1; expect count(corpse) == 0; expect count(tin) == 0");
}

}  // namespace
}  // namespace yendor::test
