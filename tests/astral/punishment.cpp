// What the gods do about a fake that was offered knowingly.
#include "astral/scenes.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

// The hero offers a known fake, and carries these items too.
Play Insult(const std::string& god, const std::string& items, const std::string& changes) {
  return OnAltar(god,
                 "hero.items = [{ item = 'fake_amulet', known = true }, " + items + "]\n" + changes)
      .Run("offer fake_amulet");
}

Play Punished(int roll, const std::string& changes = "", const std::string& items = "") {
  return Insult("lawful", items,
                "force.'astral.punish' = " + std::to_string(roll) + "\n" + changes);
}

}  // namespace

TEST_CASE("On 0 and 1 the hero loses only protection", "[astral.punish]") {
  Punished(GENERATE(0, 1), "hero.protection = 7\nhero.level = 5\nhero.wisdom = 10")
      .Run("expect hero.protection == 0 and hero.level == 5 and hero.wisdom == 10");
}

TEST_CASE("On 2 and 3 the hero loses wisdom and a level, but not the last", "[astral.punish]") {
  const int roll = GENERATE(2, 3);
  Punished(roll, "hero.level = 5\nhero.wisdom = 10")
      .Run("expect hero.level == 4 and hero.wisdom == 9");
  Punished(roll, "hero.wisdom = 10")
      .Run("expect hero.level == 1 and hero.wisdom == 9 and game.status == playing");
}

TEST_CASE("On 4 and 5, or 6 if chained, items are cursed one step", "[astral.punish]") {
  const int roll = GENERATE(4, 5, 6);
  const std::string chained = roll == 6 ? "hero.chained = true\n" : "";
  const std::string items = "{ item = 'dagger', buc = 'blessed' }, { item = 'apple' }";
  Punished(roll, chained + "force.'astral.punish:items' = 6", items)
      .Run("expect dagger.buc == uncursed and apple.cursed == 1 and fake_amulet.cursed == 1");

  const Play once =
      Punished(roll, chained + "force.'astral.punish:items' = 1", "{ item = 'apple' }");
  CHECK(once.Number("apple.cursed") + once.Number("fake_amulet.cursed") == 1);
}

TEST_CASE("On 6 the hero is chained", "[astral.punish][base.chained]") {
  Punished(6).Run("expect base.chained; expect hero.chained == 1 and fake_amulet.cursed == 0");
}

TEST_CASE("On 7 and 8 one minion comes", "[astral.punish]") {
  Punished(GENERATE(7, 8))
      .Run("expect not astral.smite; expect count(angel) == 1 and angel.hostile == 1");
}

TEST_CASE("From 9 the hero is smitten", "[astral.punish]") {
  Punished(GENERATE(9, 11)).Run("expect astral.smite; expect game.status == died");
}

TEST_CASE("The punishment's range follows anger, luck and record", "[astral.punish]") {
  // The offering first adds 4 anger, and takes 3 luck and 1 record.
  const auto [hero, highest] = GENERATE(table<std::string, int>({
      {"{ luck = 3 }", 11},
      {"{ luck = 5 }", 11},
      {"{ luck = 10 }", 9},
      {"{ luck = 1, record = 4 }", 13},
      {"{ luck = 1, record = 5 }", 11},
      {"{ luck = -3, record = 5 }", 13},
      {"{ luck = 3, anger = 1 }", 14},
      {"{ luck = -7, anger = 900000000 }", 14},
  }));
  const Play play(R"(level = "astral"
               ruleset = "nethack"
               map = "@"
               place = [{ at = "@", altar = "neutral" }]
               hero.items = [{ item = "fake_amulet", known = true }])",
                  "hero = " + hero);
  CHECK(OddsOf(play, {.verb = Verb::kOffer, .object = 'a'}, "astral.punish") ==
        "0.." + std::to_string(highest));
}

TEST_CASE("Lightning kills a hero with neither reflection nor shock resistance", "[astral.smite]") {
  Insult("chaotic", "{ item = 'chain_mail', worn = true }",
         "hero.properties = ['disintegration_resistance']")
      .Run("expect game.status == died and game.death.fate == electrocuted")
      .Run("expect count(chain_mail) == 1 and count(barbed_devil) == 0");
}

TEST_CASE("Disintegration kills a hero who survives the lightning", "[astral.smite]") {
  const std::string defence = GENERATE("reflection", "shock_resistance");
  Insult("chaotic", "{ item = 'chain_mail', worn = true }", "hero.properties = ['" + defence + "']")
      .Run("expect game.status == died and game.death.fate == disintegrated")
      .Run("expect count(chain_mail) == 0 and count(barbed_devil) == 0");
}

TEST_CASE("A survivor loses shield, cloak and suit, and faces three minions", "[astral.smite]") {
  Insult("chaotic",
         R"({ item = "small_shield", worn = true }, { item = "elven_cloak", worn = true },
                       { item = "chain_mail", worn = true }, { item = "helmet", worn = true },
                       { item = "jacket" })",
         kProofAgainstSmiting)
      .Run(R"(expect count(small_shield) == 0 and count(elven_cloak) == 0 and count(chain_mail) == 0
              expect count(helmet) == 1 and count(jacket) == 1 and hero.armor_class == 9
              expect count(barbed_devil) == 3 and barbed_devil.hostile == 1)");
}

TEST_CASE("A shield that reflects is spared", "[astral.smite]") {
  Insult("chaotic", "{ item = 'shield_of_reflection', worn = true }",
         "hero.properties = ['disintegration_resistance']")
      .Run("expect game.status == playing and count(shield_of_reflection) == 1");
}

TEST_CASE("A life saved answers one blow of the two", "[astral.smite]") {
  const std::string amulet = "{ item = 'amulet_of_life_saving', worn = true }";
  Insult("chaotic", amulet, "")
      .Run("expect game.status == died and game.death.fate == disintegrated");

  const std::string resisted = GENERATE("shock_resistance", "disintegration_resistance");
  Insult("chaotic", amulet, "hero.properties = ['" + resisted + "']")
      .Run("expect game.status == playing and count(amulet_of_life_saving) == 0")
      .Run("expect count(barbed_devil) == 3");
}

TEST_CASE("Only as many minions come as there is room for", "[astral.smite]") {
  const Play play = Insult("chaotic", "", kProofAgainstSmiting + R"(map = "----\n|@.|\n----")");
  CHECK(play.Number("count(barbed_devil)") == 1);
  CHECK(play.Fired("base.minion") == 1);
}

}  // namespace yendor::test
