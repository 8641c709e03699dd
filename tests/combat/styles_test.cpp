#include "combat/arena.h"

namespace yendor::test {
namespace {

Play AfterSpell(int spell, const std::string& message, const std::string& changes = "",
                int level = 14) {
  Play play = Arena({Foe("lich", "hp = 100, level = " + std::to_string(level)), changes,
                     Force("base.effects:spell", spell), Pass("base.effects:spell_damage"),
                     Fail("base.hit.monster")});
  WaitFor(play, message);
  return play;
}

Play EelIn(const std::string& terrain, const std::string& changes) {
  return Arena(
      {Placing({At(3, 2, "terrain = '" + terrain + "'"), At(3, 2, "monster = 'giant_eel'")}),
       changes, Pass("base.hit.monster")});
}

TEST_CASE("A spell wounds for a d6 per two levels", "[base.effects]") {
  AfterSpell(1, "combat.casts_wound").Run("expect hero.hp == 458");
  AfterSpell(1, "combat.casts_wound", "hero.properties = ['half_spell_damage']")
      .Run("expect hero.hp == 479");
}

TEST_CASE("A spell heals its caster", "[base.effects]") {
  Play play = Arena({Foe("lich"), Force("base.effects:spell", 2), Fail("base.effects:heal"),
                     "hero.items = [{ item = 'long_sword', worn = true }]", Pass("base.hit.hero"),
                     Pass("base.damage")});
  if (!play.Run("attack e").Said("combat.casts_healing")) WaitFor(play, "combat.casts_healing");
  CHECK(play.Number("foe.hp") == 100 - 8 + 3);
}

TEST_CASE("A spell curses an item", "[base.effects]") {
  AfterSpell(3, "combat.casts_curse", "hero.items = [{ item = 'apple' }]")
      .Run("expect apple.cursed == 1");
}

TEST_CASE("Only casters of level 15 summon", "[base.effects]") {
  AfterSpell(4, "combat.casts_curse", "", 14).Run("expect count(monsters) == 1");
  AfterSpell(4, "combat.casts_summons", "", 15).Run("expect count(monsters) == 2");
}

TEST_CASE("An eel in water grabs one time in 10, and then drowns", "[base.effects]") {
  EelIn("water", Force("base.effects:grab", 2)).Run("wait 5; expect game.status == playing");
  Play play = EelIn("water", Force("base.effects:grab", 1));
  WaitFor(play, "combat.grabs");
  play.Run("expect game.status == playing; wait 2; expect game.death.fate == drowned");
}

TEST_CASE("A wrap drowns nobody from land, nor one who needs no air", "[base.effects]") {
  const std::string grabs = Pass("base.effects:grab");
  EelIn("floor", grabs).Run("wait 5; expect game.status == playing");
  EelIn("water", grabs + "\nhero.properties = ['magical_breathing']")
      .Run("wait 5; expect game.status == playing");
}

TEST_CASE("An engulfer wounds once a turn, however fast or slow", "[base.effects]") {
  const auto [species, least] =
      GENERATE(table<std::string, int>({{"air_elemental", 2}, {"ochre_jelly", 3}}));
  Play play = Arena({Foe(species), "hero.level = 1", Pass("base.hit.monster"),
                     Pass("base.effects:engulf"), Fail("base.damage:monster")});
  WaitFor(play, "combat.engulfs");
  play.Run("wait 6; expect hero.swallowed == 1; wait; expect hero.swallowed == 0");
  CHECK(play.Number("hero.hp") == 500 - 8 * least);
}

TEST_CASE("A swallowed hero cannot miss, and is freed by the kill", "[base.effects]") {
  Play play =
      Arena({Foe("air_elemental", "hp = 1"), Pass("base.hit.monster"), Fail("base.hit.hero")});
  WaitFor(play, "combat.engulfs");
  play.Run("attack w; expect count(air_elemental) == 0; expect hero.swallowed == 0");
}

TEST_CASE("Nothing outside reaches a swallowed hero", "[base.hit.monster]") {
  Play play =
      Arena({Placing({At(3, 2, "monster = 'air_elemental'"), At(1, 2, "monster = 'jackal'")}),
             Pass("base.hit.monster"), Pass("base.effects:engulf")});
  WaitFor(play, "combat.engulfs");
  play.Run("wait; expect not base.hit.monster");
}

TEST_CASE("A monster in line breathes one time in 3", "[base.effects][base.rays]") {
  const auto hp_after = [](int x, int face) {
    return Arena({Foe("hell_hound", "hp = 100", x), Force("base.effects:shoot", face),
                  Pass("base.rays"), Fail("base.rays:range"), Pass("base.rays:damage")})
        .Run("wait")
        .Number("hero.hp");
  };
  CHECK(hp_after(9, 1) == 500 - 18);
  CHECK(hp_after(9, 2) == 500);
  CHECK(hp_after(10, 1) == 500);
}

TEST_CASE("An Angel casts its missile from afar", "[base.effects]") {
  Play play = Arena({Foe("angel", "hostile = true", 9), Pass("base.effects:shoot"),
                     Pass("base.rays"), Fail("base.rays:range"), Pass("base.rays:damage")});
  WaitFor(play, "combat.ray_strikes");
  CHECK(play.Number("hero.hp") == 500 - 12);
}

TEST_CASE("Juiblex spits", "[base.effects]") {
  Play play = Arena({Foe("juiblex", "hostile = true"), Pass("base.effects:shoot"),
                     "force.'base.hit.monster' = ['fail', 'pass']", Pass("base.damage:monster")});
  WaitFor(play, "combat.spits");
  CHECK(play.Number("hero.hp") == 500 - 18);
}

}  // namespace
}  // namespace yendor::test
