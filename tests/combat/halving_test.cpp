// The Orb of Fate halves damage by every route, and by none twice.
#include "combat/arena.h"

namespace yendor::test {
namespace {

struct Injury {
  std::string setting;
  std::string script;
  int damage = 0;  // Unhalved.
};

Injury FromTrap(const std::string& trap, int damage) {
  return {Placing({At(3, 2, "trap = '" + trap + "'")}) + "\n" + Pass("base.traps:damage"), "move e",
          damage};
}

std::vector<Injury> EveryInjury() {
  const std::string hits = "\n" + Pass("base.hit.monster") + "\n" + Pass("base.damage:monster");
  return {
      FromTrap("rock_trap", 12),
      FromTrap("land_mine", 16),
      FromTrap("fire_trap", 8),
      {Foe("wolf") + hits, "wait", 8},
      {Foe("fire_elemental") + hits, "wait", 18},
      {Foe("snake") + hits + "\n" + Pass("base.poison") + "\n" + Pass("base.poison:outcome") +
           "\n" + Force("base.poison:damage", 10),
       "wait", 6 + 10},
      {Pass("base.rays:damage"), "zap wand_of_missile self", 12},
      {Pass("base.wands:damage"), "zap wand_of_striking self", 24},
      {Pass("base.dig:rock"), "zap wand_of_digging up", 6},
      {Placing({At(2, 2, "terrain = 'throne'")}) + "\n" + Force("base.furniture:throne", 1) + "\n" +
           Pass("base.furniture:shock"),
       "sit", 30},
      {"room = [{ kind = 'temple', at = '@' }]\n" +
           Placing({At(5, 2, "altar = 'lawful'"),
                    At(3, 2, "monster = 'priest', hp = 900, frozen = 99")}) +
           "\n" + Pass("base.hit.hero") + "\n" + Pass("temple.wrath.bolt:hit") + "\n" +
           Pass("temple.wrath.bolt:damage"),
       "attack priest", 36},
  };
}

int DamageWith(const std::string& charm, const Injury& injury) {
  Play play = Arena({injury.setting,
                     "hero.items = ['wand_of_missile', 'wand_of_striking', "
                     "'wand_of_digging', '" +
                         charm + "']"});
  return static_cast<int>(500 - play.Run(injury.script).Number("hero.hp"));
}

TEST_CASE("The Orb of Fate halves all damage", "[base.damage]") {
  for (const Injury& injury : EveryInjury()) {
    INFO(injury.setting << "\n" << injury.script);
    CHECK(DamageWith("apple", injury) == injury.damage);
    CHECK(DamageWith("orb_of_fate", injury) == injury.damage / 2);
  }
}

TEST_CASE("What a monster carries guards it against traps and beams too", "[base.traps]") {
  const auto after_trap = [](const std::string& trap, const std::string& charm) {
    return Arena({Placing({At(3, 2, "trap = '" + trap + "'"),
                           At(4, 2,
                              "tag = 'foe', monster = 'elvenking', hp = 100, items = ['" + charm +
                                  "']")}),
                  Pass("base.traps:damage")})
        .Run("wait")
        .Number("foe.hp");
  };
  CHECK(after_trap("rock_trap", "apple") == 88);
  CHECK(after_trap("rock_trap", "orb_of_fate") == 94);
  CHECK(after_trap("fire_trap", "mitre_of_holiness") == 100);

  Arena({Foe("elvenking", "hp = 100, frozen = 9, items = ['orb_of_fate']"), Pass("base.wands:hit"),
         Pass("base.wands:damage"), "hero.items = ['wand_of_striking']"})
      .Run("zap a e; expect foe.hp == 88");
}

}  // namespace
}  // namespace yendor::test
