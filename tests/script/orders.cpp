#include "script/scenes.h"

namespace yendor::test {

TEST_CASE("Lines may be typed in many ways") {
  const std::string line =
      GENERATE("move s", "MOVE South", "south", "s 1", "  go\ts  # a remark\r", "\uFEFFwalk s");
  CHECK(Play(kStillRoom).Run(line).Number("hero.y") == 3);
}

TEST_CASE("An item is named by kind, tag, letter, look or class") {
  const std::string name =
      GENERATE("wand_of_striking", "Wand of Striking", "stick", "b", "'b'", "wand");
  CHECK(Play(kStillRoom).Run("drop " + name).Number("stick.carried") == 0);
}

TEST_CASE("Counts take part of a stack") {
  Play(kStillRoom)
      .Run("drop gold 30; expect hero.gold == 70")
      .Run("pickup gold 5; expect hero.gold == 75")
      .Run("put gold 25 in sack; expect hero.gold == 50")
      .Run("take gold 10 from sack; expect hero.gold == 60")
      .Run("drop dart 4; expect dart.count == 6");
}

TEST_CASE("take chooses among a container's contents") {
  Play(kStillRoom)
      .Run("take ruby from sack; expect ruby.holder == hero; expect sack.contents == 1")
      .Run("put ruby into sack; take from sack; expect sack.contents == 0");
}

TEST_CASE("Things underfoot are named by species or by position") {
  Play(kStillRoom)
      .Run("pick up jackal corpse; expect jackal_corpse.carried == 1")
      .Run("expect newt_corpse.carried == 0")
      .Run("pickup @1; expect hero.gold == 140");
}

TEST_CASE("Of several items with a name, a line takes one that suits its verb") {
  Play(kStillRoom, R"(hero.items = [{ item = "helmet", tag = "spare" },
                                    { item = "helmet", tag = "hat", worn = true }])")
      .Run("take off helmet; expect hat.worn == 0");
}

TEST_CASE("Naming a peaceful target is the confirmation") {
  Play(kStillRoom).Run("attack gnome; expect game.prompt == none; expect gnome.hostile == 1");
}

TEST_CASE("A count stops at a prompt") {
  Play play(kStillRoom);
  play.Run("move e 3; expect game.prompt == confirm_attack; expect game.steps == 1");
  CHECK_THAT(play.ErrorOf("wait"), Mentions("cannot wait"));
  play.Run("answer no; wait 3; expect game.turn == 4");
}

TEST_CASE("A missile is aimed at a monster in line") {
  Play(kStillRoom).Run("throw dart at the far one; expect dart.count == 9");
}

TEST_CASE("An item prompt takes an item's name") {
  Play(kStillRoom, R"(hero.items = [{ item = "scroll_of_charging" }, { item = "helmet" },
                                    { item = "wand_of_fire", charges = 2 }])")
      .Run("read scroll_of_charging; answer wand of fire; expect wand_of_fire.charges == 3");
}

TEST_CASE("A square prompt takes the map's coordinates") {
  Play(kStillRoom, R"(hero.items = [{ item = "scroll_of_teleportation" }]
                      hero.properties = ["teleport_control"])")
      .Run("read scroll; answer 5, 1; expect hero.x == 5 and hero.y == 1");
}

TEST_CASE("A line that cannot be played says why, and changes nothing") {
  const auto [line, complaint] = GENERATE(table<std::string, std::string>({
      {"attack far one", "is not adjacent"},
      {"throw dart jackal", "is not in line"},
      {"chat guard", "on this level"},
      {"read scroll_of_identify", "in the pack"},
      {"pickup dart", "underfoot"},
      {"take dart from sack", "in it"},
      {"look 500 0", "off the map"},
      {"answer yes", "cannot answer yes"},
      {"serch", R"(did you mean "search"?)"},
      {"drop drat", R"(did you mean "dart"?)"},
      {"throw drat e", R"(unknown item "drat")"},
      {"attack gnmoe", R"(did you mean "gnome"?)"},
      {"move nort", R"(did you mean "north"?)"},
      {"move", "needs a direction"},
      {"kick up", "needs a compass direction"},
      {"wield", "needs an item"},
      {"put dart sack", "in CONTAINER"},
      {"pray hard", "cannot follow"},
      {"wait 0", "from 1 to 100000"},
      {"wait 99999999999", "from 1 to 100000"},
      {"drop dart -1", "from 1 to"},
      {"answer \xff", "not valid UTF-8"},
      {std::string(3000, 'x'), "at most 2048 bytes"},
  }));
  Play play(kStillRoom);
  CHECK_THAT(play.ErrorOf(line), Mentions(complaint));
  CHECK(play.Number("game.steps") == 0);
}

}  // namespace yendor::test
