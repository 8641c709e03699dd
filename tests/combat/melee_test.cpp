#include "combat/arena.h"

namespace yendor::test {
namespace {

const std::string kSword = "hero.items = [{ item = 'long_sword', worn = true, enchantment = 2 }]";

// The highest d20 that hits must be exactly `face`.
void CheckHeroHitsUpTo(int face, const std::string& foe, const std::string& hero = "") {
  CHECK(Arena({foe, hero, Force("base.hit.hero", face)}).Run("attack e").Said("combat.hits"));
  Play missed = Arena({foe, hero, Force("base.hit.hero", face + 1), Fail("base.hit.monster")});
  CHECK_FALSE(missed.Run("attack e; expect base.hit.hero").Said("combat.hits"));
}

int64_t DamageDealt(const std::string& hero, const std::string& die) {
  Play play = Arena({Dummy("jackal"), hero, die, Pass("base.hit.hero")});
  return 100 - play.Run("attack e; expect base.damage").Number("foe.hp");
}

int64_t DamageTaken(const std::string& hero, const std::string& roll = "") {
  Play play =
      Arena({Foe("wolf"), hero, roll, Pass("base.hit.monster"), Pass("base.damage:monster")});
  return 500 - play.Run("wait").Number("hero.hp");
}

TEST_CASE("The hero's chance to hit adds level, luck, armor and bonuses", "[base.hit.hero]") {
  const std::string shrieker = Foe("shrieker");  // Armor class 7, and it never hits back.
  CheckHeroHitsUpTo(10, shrieker);
  CheckHeroHitsUpTo(7, shrieker, "hero.luck = -3");
  CheckHeroHitsUpTo(10, shrieker, "hero.level = 2");
  CheckHeroHitsUpTo(10, shrieker, "hero.strength = 16");
  CheckHeroHitsUpTo(11, shrieker, "hero.strength = 17");
  CheckHeroHitsUpTo(13, shrieker, "hero.dexterity = 17");
  CheckHeroHitsUpTo(12, shrieker, kSword);
  CheckHeroHitsUpTo(12, Foe("shrieker", "hp = 100, asleep = true"));
}

TEST_CASE("Attacking an empty square takes a turn", "[base.hit.hero]") {
  CHECK(Arena({}).Run("attack e; expect game.turn == 2").Said("combat.strikes_air"));
}

TEST_CASE("Even a miss angers a peaceful monster", "[base.hit.hero][base.attitude]") {
  Arena({Foe("watchman"), Fail("base.hit.hero")})
      .Run("attack foe; expect base.attitude; expect foe.hostile == 1");
}

TEST_CASE("A helpless monster overlooks only a melee miss", "[base.hit.hero][base.attitude]") {
  const std::string sleeper = Foe("watchman", "hp = 100, asleep = true");
  Arena({sleeper, Fail("base.hit.hero")})
      .Run("attack foe; expect foe.peaceful == 1; expect foe.asleep == 1");
  Arena({sleeper, Pass("base.hit.hero")})
      .Run("attack foe; expect foe.hostile == 1; expect foe.asleep == 0");
  Arena({sleeper, "hero.items = [{ item = 'dart' }]", Fail("base.missiles")})
      .Run("throw dart foe; expect foe.hostile == 1");
}

TEST_CASE("The hero deals the weapon's die, enchantment and strength", "[base.damage]") {
  CHECK(DamageDealt("", Pass("base.damage")) == 2);
  CHECK(DamageDealt(kSword, Pass("base.damage")) == 10);
  CHECK(DamageDealt(kSword, Fail("base.damage")) == 3);
  CHECK(DamageDealt("hero.strength = 15", Fail("base.damage")) == 1);
  CHECK(DamageDealt("hero.strength = 16", Fail("base.damage")) == 2);
  CHECK(DamageDealt("hero.strength = 18", Fail("base.damage")) == 3);
  CHECK(DamageDealt("hero.items = [{ item = 'dagger', worn = true, enchantment = -5 }]",
                    Fail("base.damage")) == 1);
}

TEST_CASE("Negative armor class and halving soften a blow", "[base.damage]") {
  CHECK(DamageTaken("") == 8);
  CHECK(DamageTaken("hero.protection = 10", Pass("base.damage:armor")) == 8);
  CHECK(DamageTaken("hero.protection = 13", Pass("base.damage:armor")) == 5);
  CHECK(DamageTaken("hero.protection = 20", Pass("base.damage:armor")) == 1);
  CHECK(DamageTaken("hero.properties = ['half_physical_damage']") == 4);
}

TEST_CASE("A monster's chance to hit adds its level and the hero's armor", "[base.hit.monster]") {
  const auto hits = [](int face, const std::string& hero) {
    return Arena({Foe("jackal", "level = 1"), hero, Force("base.hit.monster", face),
                  Force("base.hit.monster:armor", 2)})
        .Run("wait; expect base.hit.monster")
        .Said("combat.hits");
  };
  CHECK(hits(15, "hero.protection = 5"));
  CHECK_FALSE(hits(16, "hero.protection = 5"));
  CHECK(hits(8, "hero.protection = 19"));
  CHECK_FALSE(hits(9, "hero.protection = 19"));
}

TEST_CASE("Each later attack rolls a larger die", "[base.hit.monster]") {
  // It hits on 20 or less, so the top face misses only from the second attack on.
  Play play = Arena({Foe("unicorn", "level = 1, hostile = true"), Force("base.hit.monster", 99)});
  play.Run("wait");
  CHECK(play.Said("combat.hits"));
  CHECK(play.Said("combat.misses"));
}

TEST_CASE("A helpless hero is 4 easier to hit", "[base.hit.monster]") {
  const auto hurt = [](int face) {
    return Arena({Foe("jackal", "level = 1"), "hero.protection = 5", "hero.paralysed = 3",
                  Force("base.hit.monster", face)})
               .Run("wait")
               .Number("hero.hp") < 500;
  };
  CHECK(hurt(19));
  CHECK_FALSE(hurt(20));
}

TEST_CASE("Vorpal Blade beheads one time in 20, given a head", "[base.special]") {
  const auto survivors = [](const std::string& species, int face) {
    return Arena({Dummy(species), "hero.items = [{ item = 'vorpal_blade', worn = true }]",
                  Pass("base.hit.hero"), Force("base.special:behead", face)})
        .Run("attack e")
        .Number("count(" + species + ")");
  };
  CHECK(survivors("jackal", 1) == 0);
  CHECK(survivors("jackal", 2) == 1);
  CHECK(survivors("gray_ooze", 1) == 1);
}

}  // namespace
}  // namespace yendor::test
