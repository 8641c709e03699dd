#include "combat/arena.h"

namespace yendor::test {
namespace {

// An ally beside an enemy that cannot answer, just after the ally's first attack of this sort.
Play AllyAgainst(const std::string& ally, const std::string& foe, const std::string& rolls,
                 const std::string& message = "combat.hits") {
  Play play =
      Arena({Placing({At(8, 2, "tag = 'ally', tame = true, monster = '" + ally + "'"),
                      At(9, 2, "tag = 'foe', hp = 100, frozen = 99, monster = '" + foe + "'")}),
             rolls, Pass("base.hit.monster"), Fail("base.damage:monster")});
  WaitFor(play, message);
  return play;
}

TEST_CASE("An ally follows the hero, and swaps places", "[base.ally]") {
  Arena({Foe("jackal", "tame = true", 6)})
      .Run("wait; expect base.ally; wait 5; expect foe.x == 3; expect hero.hp == 500")
      .Run("move e; expect hero.x == 3; expect foe.x == 2");
}

TEST_CASE("An ally goes for an enemy near the hero, who earns nothing by it", "[base.ally]") {
  Play play = Arena({Placing({At(3, 2, "monster = 'wolf', tame = true"),
                              At(7, 2, "monster = 'newt', hp = 1, frozen = 99")}),
                     Pass("base.hit.monster")});
  const int64_t experience = play.Number("hero.experience");
  play.Run("wait 4; expect count(newt) == 0; expect hero.record == 0");
  CHECK(play.Number("hero.experience") == experience);
}

TEST_CASE("An ally leaves the peaceful alone", "[base.ally]") {
  Arena({Placing({At(3, 2, "monster = 'wolf', tame = true"), At(4, 2, "monster = 'oracle'")})})
      .Run("wait 3; expect fired(base.hit.monster) == 0");
}

TEST_CASE("An attacked monster strikes back half the time", "[base.ally]") {
  const auto ally_hp = [](int face) {
    return Arena({Placing({At(8, 2, "monster = 'wolf', tame = true, hp = 100"),
                           At(9, 2, "monster = 'gray_ooze', hp = 100")}),
                  Force("base.ally", face), Pass("base.hit.monster"), Fail("base.damage:monster")})
        .Run("wait")
        .Number("wolf.hp");
  };
  CHECK(ally_hp(1) == 98);
  CHECK(ally_hp(2) == 100);
}

TEST_CASE("Special attacks work on monsters too", "[base.ally][base.effects]") {
  AllyAgainst("cockatrice", "jackal", Pass("base.stone")).Run("expect count(statue) == 1");
  AllyAgainst("wolf", "cockatrice", "").Run("expect count(wolf) == 0; expect count(statue) == 1");
  AllyAgainst("medusa", "jackal", "", "combat.gazes").Run("expect count(jackal) == 0");
  AllyAgainst("wolf", "floating_eye", Pass("base.effects:turns")).Run("expect ally.frozen > 0");
  AllyAgainst("air_elemental", "jackal", "").Run("expect foe.hp == 94");
  AllyAgainst("fire_elemental", "hell_hound", "").Run("expect foe.hp == 100");
  AllyAgainst("death", "jackal", Pass("base.effects:death")).Run("expect count(jackal) == 0");
  AllyAgainst("wraith", "rothe", Pass("base.effects:drain")).Run("expect foe.max_hp < 100");
  AllyAgainst("wraith", "vampire", Pass("base.effects:drain")).Run("expect foe.max_hp == 100");
  AllyAgainst("hell_hound", "jackal", Pass("base.effects:shoot")).Run("expect base.rays");
  AllyAgainst("lich", "jackal", Force("base.effects:spell", 1)).Run("expect base.effects");
  AllyAgainst("snake", "jackal", Pass("base.poison") + "\n" + Force("base.poison:outcome", 1))
      .Run("expect count(jackal) == 0");
}

TEST_CASE("Conflict sets monsters in sight on each other, at no cost", "[base.attitude]") {
  const std::string pair = Placing({At(8, 2, "monster = 'wolf', hostile = false"),
                                    At(9, 2, "monster = 'watchman', hp = 1, frozen = 99")});
  const std::string rolls = Pass("base.hit.monster") + "\n" + Force("base.behave:wander", 0);
  Arena({pair, rolls}).Run("wait; expect count(watchman) == 1");
  Arena({pair, rolls, "hero.properties = ['conflict']"})
      .Run("wait; expect base.attitude; expect count(watchman) == 0")
      .Run("expect hero.record == 0; expect hero.luck == 0");
}

}  // namespace
}  // namespace yendor::test
