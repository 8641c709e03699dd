#include "script/scenes.h"

namespace yendor::test {

TEST_CASE("The hero's numbers and words have names") {
  const Play play(kStillRoom, "hero.blind = 35");
  CHECK(play.Number("hero.hp") == 50);
  CHECK(play.Number("hero.strength") == 17);
  CHECK(play.Number("hero.blind") == 35);
  CHECK(play.Number("hero.depth") == 7);
  CHECK(play.Number("hero.armor_class") == 10);
  CHECK(play.Number("hero.fire_resistance") == 1);
  CHECK(play.Number("hero.properties.fire_resistance") == 0);
  CHECK(play.Number("game.turn") == 1);
  CHECK(play.Number("invocation.open") == 0);
  CHECK(play.Word("hero.name") == "Sir Robin");
  CHECK(play.Word("hero.role") == "valkyrie");
  CHECK(play.Word("hero.branch") == "main");
  CHECK(play.Word("game.prompt") == "none");
  CHECK(play.Word("vault.phase") == "absent");
}

TEST_CASE("Coordinates count from the corner of the scenario's map") {
  Play(kStillRoom)
      .Run("expect hero.x == 2 and hero.y == 2")
      .Run("expect far_one.x == 6; expect near.y == 1; expect stick.x == 2");
}

TEST_CASE("A kind means the nearest monster, or the carried item") {
  const Play play(kStillRoom);
  CHECK(play.Word("newt.tag") == "near");
  CHECK(play.Number("gnome.peaceful") == 1);
  CHECK(play.Number("gnome.hostile") == 0);
  CHECK(play.Number("apple.count") == 2);
  CHECK(play.Number("apple.carried") == 1);
  CHECK(play.Number("newt_corpse.carried") == 0);
  CHECK(play.Number("stick.charges") == 5);
  CHECK(play.Number("ring_of_fire_resistance.cursed") == 1);
  CHECK(play.Number("medusa.slain") == 0);
}

TEST_CASE("count covers monsters, items, traps and terrain") {
  const Play play(kStillRoom);
  CHECK(play.Number("count(newt)") == 2);
  CHECK(play.Number("count(monsters)") == 4);
  CHECK(play.Number("count(apple)") == 5);
  CHECK(play.Number("count(gold)") == 140);
  CHECK(play.Number("count(corpse)") == 2);
  CHECK(play.Number("count(newt corpse)") == 1);
  CHECK(play.Number("count(fire_trap)") == 1);
  CHECK(play.Number("count(closed_door)") == 1);
}

TEST_CASE("Each relation holds on one side of its bound and fails on the other") {
  const auto [holds, fails] = GENERATE(table<std::string, std::string>({{"== 50", "== 51"},
                                                                        {"!= 51", "!= 50"},
                                                                        {"< 51", "< 50"},
                                                                        {"<= 50", "<= 49"},
                                                                        {"> 49", "> 50"},
                                                                        {">=50", ">=51"}}));
  Play play(kStillRoom);
  play.Run("expect hero.hp " + holds);
  CHECK(play.ErrorOf("expect hero.hp " + fails) ==
        "run:1: expected hero.hp " + fails + ", but found hero.hp = 50");
}

TEST_CASE("Words and names ignore case, and take spaces for underscores") {
  Play(kStillRoom)
      .Run("EXPECT Game.Status == PLAYING; expect Lawful == hero.alignment")
      .Run("expect hero.name == sir robin; expect hero.name != \"Robin and <Co>\"")
      .Run("expect Far One.hp == 200; expect count( Wand of Striking ) == 1")
      .Run("expect gnome.peaceful == true; expect near.species == far_one.species");
}

TEST_CASE("An implication fails only if its premise holds") {
  Play play(kStillRoom);
  play.Run("expect hero.hp == 1 implies hero.gold == 1");
  play.Run("expect guard.hostile == 1 implies hero.gold == 1");
  play.Run("expect hero.hp == 50 and hero.gold == 1 implies hero.gold == 2");
  CHECK_THAT(play.ErrorOf("expect hero.hp == 50 implies hero.x == 2 and hero.gold == 1"),
             Catch::EndsWith("but found hero.gold = 100"));
}

TEST_CASE("A dead monster's tag counts as 0 and has no values") {
  Play play(kStillRoom);
  play.Run("expect count(near) == 1; attack near; expect count(near) == 0");
  CHECK_THAT(play.ErrorOf("expect near.hp != 1"), Mentions("but found no near here"));
}

TEST_CASE("fired counts over the whole game, and expect looks at the latest action line") {
  Play play(kStillRoom, "hero.items = [{ item = 'dart', count = 10 }]");
  play.Run("expect fired(base.hit.hero) == 0; attack gnome; expect base.hit.hero");
  CHECK_THAT(play.ErrorOf("expect not base.hit.hero"), Mentions("expected no event of"));
  const int once = play.Fired("base.hit.hero");
  play.Run("wait; expect not base.hit.hero");
  CHECK_THAT(play.ErrorOf("expect base.hit.hero"), Mentions("expected base.hit.hero, but found"));
  CHECK(play.Number("fired(base.hit.hero)") == once);
}

TEST_CASE("A condition that can mean nothing says why") {
  const auto [condition, complaint] = GENERATE(table<std::string, std::string>({
      {"hero.recrod == 1", R"(did you mean "hero.record"?)"},
      {"gnome.hostil == 1", R"(did you mean "gnome.hostile"?)"},
      {"gnmoe.hp == 1", R"(did you mean "gnome"?)"},
      {"count(fire_trp) == 1", R"(did you mean "fire_trap"?)"},
      {"game.status == playng", R"(did you mean "playing"?)"},
      {"game.status == 3", "it is one of playing, died"},
      {"vault.name.lei", R"(did you mean "vault.name.lie"?)"},
      {"not vault.name.lei", "unknown rule"},
      {"fired(vault.name.lei) == 0", "unknown rule"},
      {"hero.hp = 50", "should be two values"},
      {"1 < hero.hp < 99", "should be two values"},
      {"hero.hp ==", "a value is missing"},
      {"hero.hp == lots", "is not a number"},
      {"hero.hp == 99999999999999999999", "is not a number"},
      {"game.status < died", "only be compared with == or !="},
      {"game.status == hero.alignment", "different sorts"},
      {"count(newt == 2", "should end with"},
      {"1 == 1 implies 1 == 1 implies 1 == 1", "only one"},
  }));
  CHECK_THAT(Play(kStillRoom).ErrorOf("expect " + condition), Mentions(complaint));
}

}  // namespace yendor::test
