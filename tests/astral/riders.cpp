// The Riders, and their corpses.
#include "support/play.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr std::string_view kBesideARider = R"(
level = "astral"
map = '''
-----
|@..|
-----
'''
place = [{ at = [2, 1], monster = "famine", hp = 1, frozen = 99 }]
hero = { hp = 5000, items = [{ item = "tinning_kit" }, { item = "amulet_of_life_saving" }] }
force = { "base.hit.hero" = "pass", "astral.rider.timer" = "fail" }
)";

Play OverACorpse(const std::string& changes = "") {
  return Play(kBesideARider, changes).Run("attack e; move e");
}

// The corpse is due to rise, but a newt has the only other square.
Play WithNoRoom(const std::string& changes) {
  return Play(kBesideARider, changes + R"(
      map = "----\n|@.|\n----"
      place = [{ at = "@", item = "corpse", species = "death", age = 11 },
               { at = [2, 1], monster = "newt", hp = 1, frozen = 999 }]
      force."astral.rider.timer" = ["pass", "fail"])");
}

}  // namespace

TEST_CASE("Every Rider is hostile and always leaves a corpse", "[astral.rider.revives]") {
  const std::string rider = GENERATE("death", "famine", "pestilence");
  Play play(kBesideARider,
            "force.'base.corpse:left' = 'fail'\nplace = [{ at = [2, 1], monster = '" + rider +
                "', hp = 1, frozen = 9 }]");
  CHECK(play.Number(rider + ".hostile") == 1);
  play.Run("attack e; expect astral.rider.revives; expect count(corpse) == 1");
  CHECK(play.Word("corpse.species") == rider);
}

TEST_CASE("A Rider slain over water or lava leaves its corpse ashore", "[astral.rider.revives]") {
  Play(kBesideARider, GENERATE("map = '@}'", "map = '@L'") + std::string(R"(
      place = [{ at = [1, 0], monster = "famine", hp = 1, frozen = 9 }])"))
      .Run("attack e; expect count(corpse) == 1 and corpse.x == 0");
}

TEST_CASE("A corpse can rise from 12 turns after the death", "[astral.rider.timer]") {
  Play(kBesideARider, "force.'astral.rider.timer' = 'pass'").Run(R"(
      attack e
      wait 10
      expect game.turn == 12 and count(famine) == 0
      wait
      expect astral.rider.timer
      expect astral.rider.revives
      expect famine.hostile == 1 and famine.x == 2 and count(corpse) == 0)");
}

TEST_CASE("It does not rot, and is sure to rise at 500", "[astral.rider.timer]") {
  const std::string preset = GENERATE("ruleset = 'guide'", "ruleset = 'nethack'");
  Play(kBesideARider,
       preset + "\nplace = [{ at = [2, 1], item = 'corpse', species = 'death', age = 497 }]")
      .Run(
          "wait 2; expect count(corpse) == 1 and count(death) == 0; wait; expect count(death) == "
          "1");
}

TEST_CASE("A Rider rises beside whoever stands on its corpse", "[astral.rider.revives]") {
  Play(kBesideARider, R"(force."astral.rider.timer" = "pass"
                         place = [{ at = [3, 1], item = "corpse", species = "death", age = 11 },
                                  { at = [3, 1], monster = "newt", frozen = 9 }])")
      .Run("wait; expect death.x == 2 and newt.x == 3");
}

TEST_CASE("A blocked revival is retried without a new roll", "[astral.rider.revives]") {
  WithNoRoom("").Run("wait 3; expect count(death) == 0; attack e; expect count(death) == 1");
}

TEST_CASE("In the real game a blocked revival is final", "[option.rider_rot]") {
  WithNoRoom("options.rider_rot = 'nethack'\nforce.'base.corpse:left' = 'fail'").Run(R"(
      wait
      attack e
      pickup
      expect astral.rider.handled
      wait 235
      expect count(death) == 0 and corpse.age == 249 and corpse.carried == 0
      wait
      expect astral.rider.revives
      expect count(death) == 0 and count(corpse) == 0)");
}

TEST_CASE("The turns spent on another level count", "[astral.rider.timer]") {
  const auto [absence, risen] = GENERATE(table<std::string, int>({{"wait 3", 0}, {"wait 12", 1}}));
  Play play(R"(depth = 2
               map = "<@..."
               hero.hp = 5000
               place = [{ at = [4, 0], item = "corpse", species = "famine" }]
               force."astral.rider.timer" = ["fail", "fail", "pass"])");
  play.Run("move w; up").Run(absence).Run("down");
  CHECK(play.Number("count(famine)") == risen);
}

TEST_CASE("Lifting or tinning the corpse revives it at once", "[astral.rider.handled]") {
  OverACorpse()
      .Run(GENERATE("pickup corpse", "apply tinning_kit"))
      .Run("expect astral.rider.handled")
      .Run("expect count(famine) == 1 and count(corpse) == 0 and count(tin) == 0");
}

TEST_CASE("So does offering it", "[astral.rider.handled]") {
  Play(kBesideARider, R"(place = [{ at = "@", altar = "neutral" },
                                  { at = "@", item = "corpse", species = "famine" }])")
      .Run(
          "offer corpse; expect astral.rider.handled; expect count(famine) == 1 and hero.luck == "
          "0");
}

TEST_CASE("With no room to rise it still cannot be lifted", "[astral.rider.handled]") {
  WithNoRoom("").Run("pickup; expect astral.rider.handled; expect corpse.carried == 0");
}

TEST_CASE("Eating the corpse kills, and does not dispose of it", "[astral.rider.handled]") {
  OverACorpse().Run("eat corpse; expect astral.rider.handled; expect game.status == died");
  OverACorpse()
      .Run("wear amulet_of_life_saving; eat corpse")
      .Run("expect game.status == playing and count(famine) == 1");
}

TEST_CASE("The corpse rises one turn in three", "[astral.rider.timer]") {
  const Play play(R"(map = "@."
                     place = [{ at = [1, 0], item = "corpse", species = "death", age = 11 }])");
  CHECK(OddsOf(play, {.verb = Verb::kWait}, "astral.rider.timer") == "1/3");
}

TEST_CASE("A Rider that a scenario puts elsewhere stays there", "[astral.rider.revives]") {
  Play(R"(
    level = "water"
    map = 'D@p'
    place = [{ at = "D", monster = "death" }, { at = "p", trap = "magic_portal" }]
    hero = { hp = 5000, items = ["amulet_of_yendor"], properties = ["magic_resistance"] })")
      .Run(R"(move e; expect level.special == astral
              expect count(death) == 0 and count(famine) == 1 and count(pestilence) == 1)");
}

}  // namespace yendor::test
