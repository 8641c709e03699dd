#include "combat/arena.h"

namespace yendor::test {
namespace {

const std::string kSpareLife = "hero.items = [{ item = 'amulet_of_life_saving', worn = true }]";

Play AfterKilling(const std::string& species, const std::string& keys, const std::string& more = "",
                  const std::string& roll = "") {
  Play play = Arena({Foe(species, "hp = 1, " + keys), more, roll, Pass("base.hit.hero")});
  play.Run("attack foe; expect count(" + species + ") == 0");
  return play;
}

TEST_CASE("A kill is worth more for level and special attacks", "[base.xp]") {
  const auto worth = [](const std::string& species, int level) {
    return AfterKilling(species, "level = " + std::to_string(level),
                        "hero.level = 1\nhero.experience = 0")
        .Number("hero.experience");
  };
  CHECK(worth("jackal", 0) == 1);
  CHECK(worth("hobgoblin", 1) == 8 + 5);
  CHECK(worth("wraith", 6) == 73 + 50);
  CHECK(worth("wolf", 8) == 113);
  CHECK(worth("lich", 9) == 136 + 10 + 50);
}

TEST_CASE("A level is left at its threshold, and not before", "[base.xp]") {
  const auto [level, threshold] = GENERATE(table<int, int>(
      {{1, 20}, {9, 5120}, {10, 10'000}, {19, 5'120'000}, {20, 10'000'000}, {29, 100'000'000}}));
  for (const int short_by : {1, 2}) {
    const std::string hero = "hero.level = " + std::to_string(level) +
                             "\nhero.experience = " + std::to_string(threshold - short_by);
    CHECK(AfterKilling("jackal", "level = 0", hero).Number("hero.level") == level + 2 - short_by);
  }
}

TEST_CASE("A new level brings the role's die and constitution's bonus", "[base.hp]") {
  const auto gain = [](const std::string& hero) {
    Play play = AfterKilling("jackal", "level = 0", hero, Pass("base.hp"));
    return play.Run("expect base.hp").Number("hero.max_hp") - 500;
  };
  CHECK(gain("hero.experience = 79") == 10);
  CHECK(gain("hero.experience = 79\nhero.role = 'barbarian'") == 12);
  CHECK(gain("hero.experience = 79\nhero.constitution = 15") == 11);
  CHECK(gain("hero.experience = 79\nhero.constitution = 17") == 12);
  CHECK(gain("hero.experience = 79\nhero.constitution = 18") == 13);
  CHECK(gain("hero.level = 9\nhero.experience = 5119") == 10);
  CHECK(gain("hero.level = 10\nhero.experience = 9999") == 2);
}

TEST_CASE("A kill is judged by what the monster was before the attack", "[base.align]") {
  AfterKilling("jackal", "hostile = true").Run("expect base.align; expect hero.record == 3");
  AfterKilling("jackal", "hostile = false").Run("expect hero.record == -14");
  AfterKilling("jackal", "tame = true").Run("expect hero.record == -14");
  Arena({Foe("jackal", "hp = 2, hostile = false"), Pass("base.hit.hero"), Fail("base.damage")})
      .Run("attack foe; expect hero.record == 0; attack foe; expect hero.record == -14");
}

TEST_CASE("Killing a peaceful monster is unlucky half the time", "[base.luck]") {
  AfterKilling("jackal", "hostile = false", Force("base.luck:kill", 1))
      .Run("expect hero.luck == -1");
  AfterKilling("jackal", "hostile = false", Force("base.luck:kill", 2))
      .Run("expect hero.luck == 0");
  AfterKilling("jackal", "hostile = true", Pass("base.luck:kill")).Run("expect hero.luck == 0");
}

TEST_CASE("Murder costs luck and telepathy, unless the hero is chaotic", "[base.luck]") {
  const std::string telepath = "hero.properties = ['telepathy']\n";
  AfterKilling("watchman", "hostile = false", telepath, Pass("base.luck:kill"))
      .Run("expect base.luck; expect hero.luck == -2; expect hero.telepathy == 0");
  AfterKilling("watchman", "hostile = false", telepath + "hero.alignment = 'chaotic'",
               Fail("base.luck:kill"))
      .Run("expect hero.luck == 0; expect hero.telepathy == 1");
}

TEST_CASE("One kill in six drops an item", "[base.objects]") {
  AfterKilling("jackal", "level = 0", Force("base.objects:drop", 1)).Run("expect base.objects");
  AfterKilling("jackal", "level = 0", Force("base.objects:drop", 2)).Run("expect not base.objects");
}

TEST_CASE("The dead leave their belongings, and perhaps a corpse", "[base.corpse]") {
  const std::string no_drop = Fail("base.objects:drop");
  AfterKilling("kobold", "items = [{ item = 'apple' }]", no_drop, Force("base.corpse:left", 1))
      .Run("expect count(corpse) == 1; expect apple.x == 3");
  AfterKilling("kobold", "level = 0", no_drop, Force("base.corpse:left", 2))
      .Run("expect count(corpse) == 0");
  AfterKilling("unicorn", "level = 4", no_drop, Fail("base.corpse:left"))
      .Run("expect count(corpse) == 1; expect count(unicorn_horn) == 1");
  AfterKilling("lich", "level = 11", no_drop, Pass("base.corpse:left"))
      .Run("expect count(corpse) == 0");
}

TEST_CASE("A unique that dies is remembered as slain", "[base.damage]") {
  AfterKilling("croesus", "hostile = true").Run("expect croesus.slain == 1");
}

TEST_CASE("A death names its killer and its rule", "[base.damage]") {
  Play play = Arena({Foe("jackal"), "hero.hp = 1", Pass("base.hit.monster")});
  play.Run("wait; expect game.status == died");
  CHECK(play.Word("game.death.species") == "jackal");
  CHECK(play.Word("game.death.rule") == "base.damage");
}

TEST_CASE("Life saving undoes one death only", "[base.special]") {
  Arena({Foe("jackal"), kSpareLife, "hero.hp = 1\nhero.max_hp = 2", Pass("base.hit.monster"),
         Pass("base.damage:monster")})
      .Run("wait; expect base.special; expect hero.hp == 2")
      .Run("expect count(amulet_of_life_saving) == 0; wait; expect game.status == died");
}

TEST_CASE("Life saving ends what was killing the hero", "[base.special]") {
  const std::string doom = GENERATE("hero.stoning = 2", "hero.sick = 2", "hero.nutrition = -399");
  Arena({kSpareLife, doom})
      .Run("wait 30; expect game.status == playing; expect count(amulet_of_life_saving) == 0");
}

TEST_CASE("Life saving carries the hero out of lava", "[base.special]") {
  Arena({kSpareLife, Placing({At(3, 2, "terrain = 'lava'")})})
      .Run("move e; expect base.special; wait 3; expect game.status == playing");
}

TEST_CASE("A hero saved from lava is moved only once", "[base.special][base.water]") {
  Play play = Arena({kSpareLife, Placing({At(3, 2, "terrain = 'lava'")})});
  play.Run("move e; expect base.special; expect game.status == playing");
  CHECK(play.Fired("base.water") == 1);  // The plunge, and no second move after the rescue.
}

TEST_CASE("A monster's amulet saves it too", "[base.special]") {
  Arena({Foe("kobold", "hp = 1, items = [{ item = 'amulet_of_life_saving', worn = true }]"),
         Pass("base.hit.hero")})
      .Run("attack e; expect base.special; expect hero.record == 0")
      .Run("attack e; expect count(kobold) == 0");
}

}  // namespace
}  // namespace yendor::test
