#include "combat/arena.h"

namespace yendor::test {
namespace {

bool TakesUp(const std::string& monster, const std::string& item, const std::string& level = "") {
  Play play = Arena({Placing({At(9, 2, monster), At(9, 2, "tag = 'loot', item = '" + item + "'")}),
                     level, Force("base.behave:wander", 0)});
  return play.Run("wait 3").Word("loot.holder") == "monster";
}

TEST_CASE("A hostile monster with hands picks up what it can use", "[base.monster.items]") {
  const std::string orc = "monster = 'hill_orc'";
  for (const char* item : {"gold", "dagger", "helmet", "wand_of_digging", "potion_of_booze"}) {
    CHECK(TakesUp(orc, item));
  }
  CHECK_FALSE(TakesUp(orc, "apple"));
  CHECK_FALSE(TakesUp(orc, "amulet_of_yendor"));
  CHECK_FALSE(TakesUp(orc + ", hostile = false", "dagger"));
  CHECK_FALSE(TakesUp("monster = 'jackal'", "dagger"));
  CHECK_FALSE(TakesUp(orc, "dagger", "level = 'rogue'"));
}

TEST_CASE("A monster fights with its best weapon", "[base.monster.items]") {
  Play play = Arena({Foe("hobgoblin", "items = [{ item = 'dagger' }, { item = 'katana' }]"),
                     Pass("base.hit.monster"), Pass("base.damage"), Pass("base.damage:monster")});
  WaitFor(play, "combat.hits");
  CHECK(play.Number("hero.hp") == 500 - 6 - 10);
}

TEST_CASE("A monster is protected by its best armor of each sort", "[base.monster.items]") {
  const auto hits = [](int face) {
    return Arena({Foe("hobgoblin",
                      "hp = 100, frozen = 9, items = [{ item = 'ring_mail' }, "
                      "{ item = 'plate_mail' }, { item = 'helmet' }]"),
                  Force("base.hit.hero", face)})
        .Run("attack e")
        .Said("combat.hits");
  };
  CHECK(hits(7));
  CHECK_FALSE(hits(8));
}

TEST_CASE("A monster drinks healing once below half its hit points", "[base.monster.items]") {
  Arena({Foe("troll", "hp = 4, items = [{ item = 'potion_of_healing' }]"), Pass("base.hit.hero"),
         Fail("base.damage")})
      .Run("attack e; attack e; expect count(potion_of_healing) == 1")
      .Run("attack e; expect base.monster.items; expect count(potion_of_healing) == 0")
      .Run("expect foe.hp == 4");
}

TEST_CASE("A monster zaps an attack wand half the time", "[base.monster.items]") {
  const auto hp_after = [](const std::string& wand, int face) {
    return Arena({Foe("troll", "items = [{ charges = 1, item = '" + wand + "' }]", 9),
                  Force("base.monster.items:zap", face), Pass("base.monster.items:dice"),
                  Pass("base.rays"), Fail("base.rays:range"), Pass("base.rays:damage")})
        .Run("wait 2")
        .Number("hero.hp");
  };
  CHECK(hp_after("wand_of_fire", 1) == 500 - 36);
  CHECK(hp_after("wand_of_striking", 1) == 500 - 24);
  CHECK(hp_after("wand_of_fire", 2) == 500);
  CHECK(hp_after("wand_of_digging", 1) == 500);
}

}  // namespace
}  // namespace yendor::test
