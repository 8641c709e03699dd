#include "items/room.h"

namespace yendor::test {
namespace {

Play Drink(std::string_view potion, std::string_view changes = "", std::string_view place = "") {
  return Room(potion, place, changes).Run("quaff a; expect base.potions");
}

TEST_CASE("Healing restores 6d4, and extra healing 6d8", "[base.potions][base.identify]") {
  constexpr std::string_view kWounded =
      "hero.hp = 1\nhero.max_hp = 99\nforce.'base.potions:heal' = 1000";
  Drink(R"({item="potion_of_healing", count=2})", kWounded)
      .Run("expect hero.hp == 25; expect base.identify; expect count(potion_of_healing) == 1");
  Drink(R"({item="potion_of_extra_healing"})", kWounded).Run("expect hero.hp == 49");
}

TEST_CASE("Holy water and extra healing that is not cursed cure sickness", "[base.sick]") {
  const auto [potion, cures] = GENERATE(table<const char*, bool>({
      {R"({item="potion_of_extra_healing"})", true},
      {R"({item="potion_of_extra_healing", buc="cursed"})", false},
      {R"({item="potion_of_healing"})", false},
      {R"({item="potion_of_water", buc="blessed"})", true},
      {R"({item="potion_of_water"})", false},
  }));
  CHECK((Drink(potion, "hero.sick = 20").Number("hero.sick") == 0) == cures);
}

TEST_CASE("Potions raise a level or attributes", "[base.potions]") {
  constexpr std::string_view kHero =
      "hero.strength = 10\nhero.wisdom = 10\nforce.'base.potions:ability' = 0";
  Drink(R"({item="potion_of_gain_level"})").Run("expect hero.level == 2");
  Drink(R"({item="potion_of_gain_ability"})", kHero)
      .Run("expect hero.strength == 11; expect hero.wisdom == 10");
  Drink(R"({item="potion_of_gain_ability", buc="blessed"})", kHero)
      .Run("expect hero.strength == 11; expect hero.wisdom == 11");
  Drink(R"({item="potion_of_gain_ability", buc="cursed"})", kHero)
      .Run("expect hero.strength == 10; expect not base.identify");
}

TEST_CASE("Potions start statuses", "[base.potions]") {
  Drink(R"({item="potion_of_levitation"})", "force.'base.potions:levitation' = 20")
      .Run("expect hero.levitating == 19");
  Drink(R"({item="potion_of_booze"})", "force.'base.potions:booze' = 20")
      .Run("expect hero.confused == 19");
  Drink(R"({item="potion_of_blindness"})", "force.'base.potions:blindness' = 20")
      .Run("expect hero.blind == 19");
  Drink(R"({item="potion_of_sleeping"})", "force.'base.potions:sleep' = 20")
      .Run("expect game.turn == 21");
}

TEST_CASE("A potion that does nothing stays a mystery", "[base.identify]") {
  constexpr std::string_view kWakeful = R"(hero.properties = ["sleep_resistance"])";
  const Play sleeping = Drink(R"({item="potion_of_sleeping"})", kWakeful);
  CHECK(sleeping.Number("game.turn") == 2);
  for (const std::string& event : sleeping.HeroEvents())
    CHECK_THAT(event, !Catch::Contains("sleep"));
}

TEST_CASE("Object detection shows items out of sight", "[base.potions]") {
  Play play =
      Room(R"({item="potion_of_object_detection"})", R"({at=[7,1], item="apple"})", "dark = true");
  CHECK_THAT(play.HeroView(), !Catch::Contains("%"));
  CHECK_THAT(play.Run("quaff a").HeroView(), Catch::Contains("%"));
}

TEST_CASE("Two dips turn a potion to uncursed water", "[base.holy]") {
  const char* water = GENERATE(R"({at="@", terrain="fountain"})", R"({at=[3,2], terrain="water"})");
  Room(R"({item="potion_of_booze", buc="cursed"}, {item="scroll_of_genocide"})", water,
       "force.'base.furniture:dry' = 'fail'")
      .Run(R"(dip a; expect base.holy; expect potion_of_booze.diluted == 1
              dip a; expect potion_of_water.buc == uncursed
              dip b; expect count(blank_scroll) == 1)");
  CHECK_THAT(Room(R"({item="apple"})").ErrorOf("dip a"), Catch::Contains("no fountain"));
}

TEST_CASE("Holy water lifts an item a step, and unholy water lowers it", "[base.holy]") {
  Room(R"({item="mace", buc="cursed"}, {item="potion_of_water", buc="blessed", count=3},
          {item="potion_of_water", buc="cursed"})")
      .Run(R"(dip a in b; expect mace.buc == uncursed; dip a in b; expect mace.buc == blessed
              dip a in b; expect count(potion_of_water) == 2
              dip a in c; expect mace.buc == uncursed; expect count(potion_of_water) == 1)");
}

}  // namespace
}  // namespace yendor::test
