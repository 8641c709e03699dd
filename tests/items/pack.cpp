#include "items/room.h"

namespace yendor::test {
namespace {

TEST_CASE("Part of a stack is dropped and rejoins it when picked up", "[base.pack]") {
  Room(R"({item="dart", count=10})").Run(R"(
    drop dart 3; expect base.pack; expect game.turn == 2; expect count(dart) == 10
    pickup; expect base.pack; expect dart.count == 10; expect game.turn == 3)");
}

TEST_CASE("Coins pass between the purse and the floor", "[base.pack]") {
  Room("", "", "hero.gold = 100").Run(R"(
    drop gold 30; expect hero.gold == 70; pickup gold 10; expect hero.gold == 80
    drop gold 500; expect hero.gold == 0; pickup; expect hero.gold == 100)");
}

TEST_CASE("A levitating hero cannot pick up", "[base.pack][base.levitation]") {
  Play play = Room(R"({item="ring_of_levitation", worn=true})", R"({at="@", item="apple"})");
  CHECK_THAT(play.ErrorOf("pickup"), Catch::Contains("out of reach"));
  CHECK_THAT(play.ErrorOf("eat apple"), Catch::Contains("out of reach"));
  play.Run("remove ring_of_levitation; pickup; expect apple.carried == 1");
}

TEST_CASE("The pack holds 52 stacks, and coins besides", "[base.load]") {
  std::string keys;
  for (int count = 0; count < 51; ++count) keys += R"({item="key"},)";
  Room(keys, R"({at="@", item="apple"}, {at="@", item="lamp"}, {at="@", item="gold", count=5})")
      .Run(R"(pickup apple; expect not base.load; expect apple.carried == 1
              pickup; expect base.load; expect lamp.carried == 0; expect hero.gold == 5)");
}

TEST_CASE("An altar shows a curse to a hero who sees", "[base.buc]") {
  constexpr std::string_view kMace = R"({item="mace", buc="cursed"})";
  constexpr std::string_view kAltar = R"({at="@", altar="neutral"})";
  Room(kMace, kAltar).Run("drop mace; expect base.buc; expect mace.buc_known == 1");
  Room(kMace, kAltar, "hero.blind = 9").Run("drop mace; expect mace.buc_known == 0");
  Room(kMace).Run("drop mace; expect mace.buc_known == 0");
}

TEST_CASE("Armor counts while it is worn, one piece to a slot", "[base.gear]") {
  Play play = Room(R"({item="chain_mail", enchantment=1}, {item="jacket"}, {item="apple"})");
  play.Run("wear chain_mail; expect base.gear; expect hero.armor_class == 4");
  CHECK_THAT(play.ErrorOf("wear jacket"), Catch::Contains("in its place"));
  CHECK_THAT(play.ErrorOf("wear apple"), Catch::Contains("not something to wear"));
  play.Run("remove chain_mail; expect hero.armor_class == 10");
  play.Run("wear jacket; drop jacket; expect hero.armor_class == 10");
}

TEST_CASE("The hero has two ring fingers", "[base.gear]") {
  Play play = Room(
      R"({item="ring_of_conflict"}, {item="ring_of_regeneration"}, {item="ring_of_levitation"})");
  play.Run("wear a; wear b; expect hero.regeneration == 1; expect not base.identify");
  CHECK_THAT(play.ErrorOf("wear c"), Catch::Contains("in its place"));
}

TEST_CASE("A two-handed weapon and a shield exclude each other", "[base.gear]") {
  Play play = Room(R"({item="two_handed_sword"}, {item="small_shield", worn=true})");
  play.Run("wield a; expect two_handed_sword.worn == 0; expect game.turn == 1");
  play.Run("remove b; wield a; expect two_handed_sword.worn == 1");
  CHECK_THAT(play.ErrorOf("wear b"), Catch::Contains("two-handed"));
}

TEST_CASE("Cursed gear sticks by every route", "[base.buc]") {
  const char* line = GENERATE("remove mace", "drop mace", "wield axe", "put mace in sack");
  Play play = Room(R"({item="mace", buc="cursed"}, {item="axe"}, {item="sack"})");
  play.Run("wield mace; expect mace.buc_known == 0").Run(line);
  play.Run("expect base.buc; expect mace.worn == 1; expect mace.buc_known == 1");
  CHECK(play.Number("game.turn") == 2);
}

TEST_CASE("Ending levitation over lava is fatal", "[base.gear][base.identify]") {
  const char* line = GENERATE("remove a", "drop a");
  Room(R"({item="ring_of_levitation"})", R"({at=[3,2], terrain="lava"})")
      .Run("wear a; expect base.identify; move e")
      .Run(line)
      .Run("expect game.status == died");
}

TEST_CASE("Strangulation kills in six turns unless it is taken off", "[base.special]") {
  Play play = Room(R"({item="amulet_of_strangulation"})");
  play.Run("wear a; expect base.special; wait 4; expect game.status == playing");
  Play(play).Run("remove a; expect hero.strangled == 0; wait 3; expect game.status == playing");
  play.Run("wait; expect game.status == died");
}

TEST_CASE("A scenario's hero may start out being strangled", "[base.special]") {
  Room(R"({item="amulet_of_strangulation", worn=true})").Run("expect hero.strangled == 6");
}

}  // namespace
}  // namespace yendor::test
