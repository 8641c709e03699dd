#include "combat/arena.h"

namespace yendor::test {
namespace {

// The state just after the monster's first round of hits, each for the least damage.
Play HitBy(const std::string& species, const std::string& changes, const std::string& roll = "") {
  Play play =
      Arena({Foe(species), changes, roll, Pass("base.hit.monster"), Fail("base.damage:monster")});
  WaitFor(play, "combat.hits");
  return play;
}

TEST_CASE("One poisonous hit in 8 takes hold", "[base.poison]") {
  HitBy("snake", Force("base.poison", 1)).Run("expect base.poison");
  HitBy("snake", Force("base.poison", 2)).Run("expect not base.poison");
  HitBy("snake", Pass("base.poison"), "hero.properties = ['poison_resistance']")
      .Run("expect not base.poison; expect hero.hp == 499");
}

TEST_CASE("Poison kills, weakens or wounds", "[base.poison]") {
  const auto poisoned = [](int outcome, const std::string& roll) {
    return HitBy("snake", Pass("base.poison") + "\n" + roll, Force("base.poison:outcome", outcome));
  };
  poisoned(1, "").Run("expect game.death.fate == poisoned");
  poisoned(2, Fail("base.poison:strength")).Run("expect hero.strength == 7");
  poisoned(6, Pass("base.poison:strength")).Run("expect hero.strength == 5");
  poisoned(7, Fail("base.poison:damage")).Run("expect hero.hp == 493");
  poisoned(30, Pass("base.poison:damage")).Run("expect hero.hp == 484");
}

TEST_CASE("One cockatrice touch in 30 starts five turns of stoning", "[base.stone]") {
  HitBy("cockatrice", Force("base.stone", 2)).Run("expect hero.stoning == 0");
  HitBy("cockatrice", Force("base.stone", 1))
      .Run("wait 3; expect game.status == playing; wait; expect game.death.fate == stoned");
}

TEST_CASE("Only bare hands are stoned by hitting a cockatrice", "[base.stone]") {
  const auto status = [](const std::string& gear) {
    return Arena({Dummy("cockatrice"), gear, Pass("base.hit.hero")})
        .Run("attack e")
        .Word("game.status");
  };
  CHECK(status("") == "died");
  CHECK(status("hero.items = [{ item = 'gloves', worn = true }]") == "playing");
  CHECK(status("hero.items = [{ item = 'dagger', worn = true }]") == "playing");
}

TEST_CASE("A wielded cockatrice corpse stones what does not resist", "[base.stone][base.resist]") {
  const std::string gear =
      "hero.items = [{ item = 'gloves', worn = true }, { item = 'corpse', species = 'cockatrice' "
      "}]";
  Arena({Dummy("minotaur"), gear, Pass("base.hit.hero")})
      .Run("wield corpse; attack e; expect base.stone; expect count(minotaur) == 0")
      .Run("expect count(statue) == 1");
  Arena({Dummy("stone_golem"), gear, Pass("base.hit.hero")})
      .Run("wield corpse; attack e; expect base.resist; expect count(stone_golem) == 1");
}

TEST_CASE("Medusa's gaze kills whoever sees it, even herself", "[base.stone]") {
  const std::string medusa = Foe("medusa", "hp = 100", 9);
  Arena({medusa}).Run("wait; expect base.stone; expect game.death.fate == stoned");
  Arena({medusa, "hero.blind = 9"}).Run("wait; expect not base.stone");
  Arena({medusa, "hero.properties = ['reflection']"})
      .Run("wait; expect count(medusa) == 0; expect game.status == playing");
}

TEST_CASE("A second dose cuts sickness to a third", "[base.sick]") {
  // Pestilence touches twice, and the turn's end then takes one off.
  HitBy("pestilence", Fail("base.sick")).Run("expect base.sick; expect hero.sick == 5");
  HitBy("pestilence", Pass("base.sick"), "hero.constitution = 11").Run("expect hero.sick == 9");
  HitBy("pestilence", Pass("base.sick")).Run("expect hero.sick == 8");
}

TEST_CASE("One drain in 3 takes a level and its hit points", "[base.effects][base.hp]") {
  HitBy("wraith", Force("base.effects:drain", 1), Force("base.hp", 7))
      .Run("expect hero.level == 2; expect hero.experience == 39; expect hero.max_hp == 493");
  HitBy("wraith", Force("base.effects:drain", 2)).Run("expect hero.level == 3");
  HitBy("wraith", Pass("base.effects:drain"), "hero.level = 1").Run("expect hero.level == 1");
}

TEST_CASE("Death kills 3 times in 20 without magic resistance", "[base.effects]") {
  HitBy("death", Force("base.effects:death", 3)).Run("expect game.status == died");
  HitBy("death", Force("base.effects:death", 4)).Run("expect game.status == playing");
  HitBy("death", Pass("base.effects:death"), "hero.properties = ['magic_resistance']")
      .Run("expect game.status == playing");
}

TEST_CASE("Each of Famine's touches takes 40 to 79 nutrition", "[base.effects]") {
  HitBy("famine", Fail("base.effects:famine")).Run("expect hero.nutrition == 819");
  HitBy("famine", Pass("base.effects:famine")).Run("expect hero.nutrition == 741");
}

TEST_CASE("A mind flayer eats intelligence", "[base.effects]") {
  HitBy("mind_flayer", "").Run("expect hero.intelligence == 9");
}

TEST_CASE("The Wizard steals the real Amulet only", "[base.effects]") {
  HitBy("wizard_of_yendor",
        "hero.items = [{ item = 'fake_amulet' }, { item = 'amulet_of_yendor' }]",
        Force("base.effects:spell", 2))
      .Run("expect amulet_of_yendor.carried == 0; expect fake_amulet.carried == 1");
}

TEST_CASE("A resistance cancels an elemental blow", "[base.effects][base.status]") {
  HitBy("fire_elemental", "").Run("expect hero.hp == 497");
  HitBy("fire_elemental", "hero.properties = ['fire_resistance']").Run("expect hero.hp == 500");
}

TEST_CASE("A floating eye paralyses an attacker who sees it", "[base.effects]") {
  const auto turn_after = [](const std::string& hero, const std::string& eye = "hp = 100") {
    return Arena(
               {Foe("floating_eye", eye), hero, Pass("base.hit.hero"), Pass("base.effects:turns")})
        .Run("attack e")
        .Number("game.turn");
  };
  CHECK(turn_after("") >= 11);
  CHECK(turn_after("", "hp = 1") == 2);
  CHECK(turn_after("hero.blind = 9") == 2);
  CHECK(turn_after("hero.properties = ['reflection']") == 2);
}

TEST_CASE("Baalzebub's gaze stuns", "[base.effects]") {
  HitBy("baalzebub", Fail("base.poison"), Pass("base.effects:turns"))
      .Run("expect hero.stunned > 0");
}

}  // namespace
}  // namespace yendor::test
