#include <string>

#include "support/play.h"

namespace yendor::test {
namespace {

constexpr const char* kCell = "map = '@.'";

int64_t TurnsForWaits(const std::string& hero, int waits) {
  return Play(kCell, hero).Run("wait " + std::to_string(waits)).Number("game.turn") - 1;
}

TEST_CASE("The hero's speed is 12, 16 or 20, and an action costs 12", "[base.speed]") {
  CHECK(TurnsForWaits("", 12) == 12);
  CHECK(TurnsForWaits("hero.properties = ['fast']", 12) == 9);
  CHECK(TurnsForWaits("hero.properties = ['very_fast']", 10) == 6);
}

TEST_CASE("Monsters move at their own speeds", "[base.speed]") {
  const auto [species, squares] =
      GENERATE(table<std::string, int>({{"kobold", 3}, {"jackal", 6}, {"soldier_ant", 9}}));
  Play play("map = '@...........m'\nplace = [{ at = 'm', monster = '" + species + "' }]");
  CHECK(play.Run("wait 6").Number(species + ".x") == 12 - squares);
}

TEST_CASE("A load slows the hero by halves of capacity, and at three times stops them",
          "[base.load]") {
  // Capacity is 50 x ((9 + 9)/2 + 1) = 500, and 100 coins weigh 1.
  const auto laden = [](int weight) {
    return "hero = { strength = 9, constitution = 9, gold = " + std::to_string(weight * 100) + " }";
  };
  CHECK(TurnsForWaits(laden(500), 3) == 3);
  CHECK(TurnsForWaits(laden(750), 3) == 4);
  CHECK(TurnsForWaits(laden(751), 3) == 6);
  CHECK(TurnsForWaits(laden(1001), 3) == 12);
  CHECK(Play(kCell, laden(1499)).Run("move e").Number("hero.x") == 1);
  CHECK(Play(kCell, laden(1500)).Run("move e; expect base.load").Number("hero.x") == 0);
}

TEST_CASE("Hit points return by level", "[base.regen]") {
  const auto regained = [](const std::string& changes, int turns) {
    return Play(
               "map = '@.'\nhero = { hp = 1, max_hp = 500, constitution = 18 }\nforce.'base.regen' "
               "= 'pass'",
               changes)
               .Run("wait " + std::to_string(turns))
               .Number("hero.hp") -
           1;
  };
  CHECK(regained("hero.level = 1", 30) == 2);    // One in 42/3 + 1 = 15 turns.
  CHECK(regained("hero.level = 9", 40) == 10);   // One in 42/11 + 1 = 4.
  CHECK(regained("hero.level = 11", 30) == 20);  // At most 11 - 9 each third turn.
  CHECK(regained("hero.level = 30", 30) == 60);  // At most 18 - 12.
  CHECK(regained("hero.properties = ['regeneration']", 30) == 30);
}

TEST_CASE("Hunger warns, then fells, then kills", "[base.hunger]") {
  Play play(kCell,
            "hero = { nutrition = 151, constitution = 10 }\nforce.'base.hunger:faint' = 'fail'");
  CHECK(play.Run("wait").Said("body.hungry"));
  CHECK(play.Run("wait 99; wait").Said("body.weak"));
  play.Run("wait 450; expect hero.nutrition == -400; expect game.status == playing");
  play.Run("wait; expect game.status == died");

  Play faint(
      kCell,
      "hero.nutrition = 1\nforce = { 'base.hunger:faint' = [1, 2], 'base.hunger:turns' = 'pass' }");
  CHECK(faint.Run("wait").Number("game.turn") == 12);
}

TEST_CASE("Luck drifts toward 0 every 600 turns, unless a luckstone holds it", "[base.luck]") {
  CHECK(Play(kCell, "turn = 598\nhero.luck = -3")
            .Run("wait; expect hero.luck == -3; wait")
            .Number("hero.luck") == -2);
  CHECK(Play(kCell, "turn = 599\nhero = { luck = 3, items = [{ item = 'luckstone' }] }")
            .Run("wait")
            .Number("hero.luck") == 3);
}

TEST_CASE("Protection lowers the armor class", "[base.protection]") {
  CHECK(Play(kCell, "hero.protection = 3").Number("hero.armor_class") == 7);
}

TEST_CASE("The score counts experience, gold and depth", "[base.score]") {
  CHECK(Play(kCell, "depth = 3\nhero = { experience = 10, gold = 5 }").Number("hero.score") == 145);
}

TEST_CASE("Quitting ends the game, which then takes no action", "[base.quit]") {
  Play play(kCell);
  play.Run("quit; expect game.status == quit");
  CHECK_THAT(play.ErrorOf("wait"), Catch::Contains("over"));
}

}  // namespace
}  // namespace yendor::test
