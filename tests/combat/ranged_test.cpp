#include "combat/arena.h"

namespace yendor::test {
namespace {

std::string Wand(const std::string& effect) {
  return "hero.items = [{ item = 'wand_of_" + effect + "', charges = 3 }]";
}

// A ray too short to come back, which hits for all it can.
Play Zapped(const std::string& effect, const std::string& foe) {
  Play play = Arena(
      {foe, Wand(effect), Pass("base.rays"), Fail("base.rays:range"), Pass("base.rays:damage")});
  play.Run("zap wand_of_" + effect + " e; expect base.rays");
  return play;
}

TEST_CASE("A ray hits if d20 is below 18 plus armor class", "[base.rays]") {
  const auto hits = [](int face) {
    return Arena({Dummy("killer_bee"), Wand("fire"), Force("base.rays", face)})
        .Run("zap wand_of_fire e")
        .Said("combat.ray_strikes");
  };
  CHECK(hits(16));
  CHECK_FALSE(hits(17));
}

TEST_CASE("A ray flies 7 to 13 squares", "[base.rays]") {
  const auto reaches = [](int x, const std::string& range) {
    return Arena({Dummy("jackal", 100, x), Wand("fire"), range, Pass("base.rays")})
               .Run("zap wand_of_fire e")
               .Number("foe.hp") < 100;
  };
  CHECK(reaches(9, Fail("base.rays:range")));
  CHECK_FALSE(reaches(10, Fail("base.rays:range")));
  CHECK(reaches(15, Pass("base.rays:range")));
}

TEST_CASE("Each ray has its own effect", "[base.rays]") {
  Zapped("missile", Dummy("jackal")).Run("expect foe.hp == 88");
  Zapped("fire", Dummy("jackal")).Run("expect foe.hp == 64");
  Zapped("cold", Dummy("jackal")).Run("expect foe.hp == 64");
  Zapped("sleep", Foe("jackal")).Run("expect foe.hp == 100; expect foe.frozen >= 149");
  Zapped("death", Dummy("minotaur")).Run("expect count(minotaur) == 0; expect base.xp");
}

TEST_CASE("Monsters resist by their nature", "[base.resist]") {
  const auto [effect, species] = GENERATE(table<std::string, std::string>({{"fire", "barbed_devil"},
                                                                           {"fire", "red_dragon"},
                                                                           {"cold", "human_zombie"},
                                                                           {"sleep", "wraith"},
                                                                           {"death", "vampire"},
                                                                           {"death", "balrog"}}));
  Zapped(effect, Dummy(species)).Run("expect base.resist; expect foe.hp == 100");
}

TEST_CASE("A boss shrugs off 3 wands in 4, but never a ray", "[base.resist]") {
  const auto shrugs = [](const std::string& effect, int face) {
    return Arena({Dummy("croesus"), Wand(effect), Force("base.resist", face)})
        .Run("zap wand_of_" + effect + " e")
        .Said("combat.shrugs_off");
  };
  CHECK(shrugs("teleportation", 3));
  CHECK_FALSE(shrugs("teleportation", 4));
  CHECK_FALSE(shrugs("fire", 1));
}

TEST_CASE("A ray bounces back off a wall", "[base.rays]") {
  const auto bounced = [](const std::string& effect, const std::string& hero) {
    Play play = Arena(
        {Wand(effect), hero, Pass("base.rays"), Fail("base.rays:range"), Pass("base.rays:damage")});
    play.Run("zap wand_of_" + effect + " w");
    return play;
  };
  bounced("missile", "").Run("expect hero.hp == 488");
  bounced("missile", "hero.properties = ['half_spell_damage']").Run("expect hero.hp == 494");
  bounced("missile", "hero.properties = ['magic_resistance']").Run("expect hero.hp == 500");
  bounced("death", "").Run("expect game.status == died");
  bounced("death", "hero.properties = ['magic_resistance']").Run("expect game.status == playing");
  bounced("death", "hero.properties = ['reflection']").Run("expect game.status == playing");
}

TEST_CASE("A slanting ray glances along a wall", "[base.rays]") {
  Arena({Dummy("jackal", 100, 6), Wand("missile"), Pass("base.rays"), Pass("base.rays:damage")})
      .Run("zap wand_of_missile ne; expect foe.hp == 88; expect hero.hp == 500");
}

TEST_CASE("Reflection returns a ray to its caster", "[base.rays]") {
  Zapped("missile",
         Foe("kobold", "hp = 100, frozen = 99, items = [{ item = 'shield_of_reflection' }]", 5))
      .Run("expect foe.hp == 100; expect hero.hp == 488");
}

TEST_CASE("A ray that misses still angers", "[base.rays][base.attitude]") {
  Arena({Foe("watchman", "asleep = true", 6), Wand("fire"), Fail("base.rays")})
      .Run("zap wand_of_fire e; expect foe.hostile == 1");
}

TEST_CASE("A ray that crosses a priest twice draws one bolt", "[base.rays][temple.wrath.inside]") {
  const auto bolt_events = [](const std::string& range) {
    return Arena({"room = [{ kind = 'temple', at = '@' }]", Wand("missile"), range,
                  Placing({At(4, 2, "altar = 'neutral'"),
                           At(8, 2, "monster = 'priest', hp = 100, frozen = 99"),
                           At(10, 2, "terrain = 'vertical_wall'")}),
                  Pass("base.rays"), Fail("base.rays:damage")})
        .Run("zap wand_of_missile e; expect temple.wrath.inside")
        .Fired("temple.wrath.inside");
  };
  CHECK(bolt_events(Pass("base.rays:range")) == bolt_events(Fail("base.rays:range")));
}

TEST_CASE("A thrown item flies by strength, and stops at a wall", "[base.missiles]") {
  const std::string dart = "hero.items = [{ item = 'dart' }]";
  Arena({dart}).Run("throw dart e; expect base.missiles; expect dart.x == 7");
  Arena({dart, "hero.strength = 18"}).Run("throw dart e; expect dart.x == 11");
  Arena({dart}).Run("throw dart w; expect dart.x == 1");
  Arena({"hero.items = [{ item = 'pick_axe' }]"}).Run("throw pick_axe e; expect pick_axe.x == 5");
}

TEST_CASE("One of a stack is thrown, and hits as in melee", "[base.missiles]") {
  const auto hp_after = [](int face) {
    return Arena({Dummy("jackal", 100, 5),
                  "hero.items = [{ item = 'dart', count = 3, tag = 'darts' }]",
                  Force("base.missiles", face), Pass("base.damage")})
        .Run("throw dart e; expect count(dart) == 3")
        .Number("foe.hp");
  };
  CHECK(hp_after(12) == 97);
  CHECK(hp_after(13) == 100);
}

TEST_CASE("An arrow needs a wielded bow for its range and damage", "[base.missiles]") {
  const auto hp_after = [](const std::string& wielded, int x) {
    return Arena({Dummy("jackal", 100, x), Pass("base.missiles"), Pass("base.damage"),
                  "hero.items = [{ item = 'arrow' }, { item = 'bow', worn = " + wielded + " }]"})
        .Run("throw arrow e")
        .Number("foe.hp");
  };
  CHECK(hp_after("true", 12) == 94);
  CHECK(hp_after("true", 13) == 100);
  CHECK(hp_after("false", 7) == 98);
  CHECK(hp_after("false", 8) == 100);
}

TEST_CASE("A thrown potion shatters", "[base.missiles]") {
  Arena({"hero.items = [{ item = 'potion_of_healing', count = 2 }]"})
      .Run("throw potion_of_healing e; expect count(potion_of_healing) == 1");
}

TEST_CASE("Worn armor and a cursed weapon stay with the hero", "[base.missiles][base.buc]") {
  Arena({"hero.items = [{ item = 'gloves', worn = true }]"})
      .Run("throw gloves e; expect gloves.carried == 1");
  Arena({"hero.items = [{ item = 'dagger', worn = true, buc = 'cursed' }]"})
      .Run("throw dagger e; expect base.buc; expect dagger.carried == 1");
}

}  // namespace
}  // namespace yendor::test
