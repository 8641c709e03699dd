#include "vault/scene.h"

namespace yendor::test {

TEST_CASE("He repeats himself after 4 turns and attacks after 8", "[vault.wait.stall][observed]") {
  const std::string ruleset = GENERATE("guide", "nethack");
  Play play = Asked("hero.gold = 250\nruleset = '" + ruleset + "'").Run("answer Nobody");
  CHECK_FALSE(play.Run("wait 3").Said("vault.repeats_gold"));
  CHECK(play.Run("wait").Said("vault.repeats_gold"));
  CHECK_FALSE(play.Run("wait 3; expect guard.peaceful == 1").Said("vault.repeats_gold"));
  play.Run("wait; expect vault.wait.stall; expect guard.hostile == 1; expect guard.x < 3");
  play.Run("expect hero.record == 4");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("Hidden gold and hanging back try his patience too", "[vault.wait.stall]") {
  Waiting(kGoldInSack).Run("wait 7; expect guard.peaceful == 1; wait; expect guard.hostile == 1");
  Play play = Waiting().Run("move w; wait 3");
  CHECK(play.Said("vault.repeats_following"));
  play.Run("wait 3; expect guard.peaceful == 1; wait; expect guard.hostile == 1");
}

TEST_CASE("He does not count a helpless hero's turns", "[vault.wait.stall]") {
  Play play = Waiting(R"(
hero.gold = 5
hero.items = [{ item = "potion_of_sleeping" }]
force."base.potions:sleep" = 20
)");
  play.Run("quaff potion_of_sleeping; expect game.turn > 45; expect vault.warnings == 1");
}

TEST_CASE("He moves once a turn, however fast the hero", "[vault.wait.stall]") {
  Play play = Waiting("hero.gold = 5\nhero.properties = ['very_fast']");
  while (play.Number("guard.peaceful") == 1) play.Run("wait");
  CHECK(play.Number("game.turn") == 39);
}

TEST_CASE("He opens one square a move and keeps his count", "[vault.escort.step]") {
  Play play = Waiting("hero.gold = 5").Run("wait 3; expect vault.warnings == 3");
  play.Run("drop gold; expect vault.escort.step; expect guard.x == 4; expect guard.y == 5");
  play.Run("expect vault.phase == escorting; expect count(corridor) == 4");
  play.Run("move e; expect guard.x == 5; expect count(corridor) == 5; expect vault.warnings == 3");
}

TEST_CASE("He finds a way out, whatever lies between", "[vault.escort.step][vault.escort.ends]") {
  const std::string map =
      GENERATE("----\n|.@|\n|..|\n----\n\n\n         ###",           // Off at an angle.
               "----\n|.@|####\n|..|\n----",                         // Right at the door.
               "----#\n|.@|#\n|..|#\n----#",                         // Along the wall.
               "----\n|.@| #\n|..|\n----",                           // A single square.
               "---- }\n|.@| }  #\n|..| L  #\n----",                 // Water and lava between.
               "----  ----\n|.@|  |..|  #\n|..|  |..|\n----  ----",  // Another room between.
               "----  ---\n|.@|  +.| #\n|..|  ---\n----",            // A shut door between.
               "----\n|.@|\n|..|\n----\n#",                          // Around the corner.
               "#\n\n----\n|.@|\n|..|\n----");
  CAPTURE(map);
  Play play = Waiting("map = '''\n" + map + "\n'''");
  Follow(play);
  play.Run(
      "expect vault.escort.ends; expect fired(vault.escort.stuck) == 0; expect hero.record == 5");
}

TEST_CASE("He works along the edge of the map", "[vault.escort.step]") {
  Play play = Waiting("map = '''\n----" + std::string(74, ' ') + "#\n|.@|\n|..|\n----" +
                      std::string(17, '\n') + "#\n'''");
  Follow(play);
  play.Run("expect vault.escort.ends");
}

TEST_CASE("He moves a monster out of his way", "[vault.escort.step]") {
  Play play = Waiting("place = [{ at = [4, 5], monster = 'earth_elemental', frozen = 99 }]");
  play.Run("wait 2; expect guard.x == 4; expect count(earth_elemental) == 1");
}

TEST_CASE("A boulder does not count as a way out", "[vault.escort.ends]") {
  Play play = Waiting("place = [{ at = [8, 5], item = 'boulder' }]");
  Follow(play);
  play.Run("expect vault.escort.ends; expect count(boulder) == 1; expect hero.x == 7");
  CHECK(Row(play, 6) == "|..|   ##");
}

TEST_CASE("An escort who is not followed turns hostile where he stands",
          "[vault.escort.stall][option.escort_stall]") {
  const char* changes = GENERATE("", "ruleset = 'nethack'\noptions.escort_stall = 'guide'");
  Play play = InDoorway(changes);
  play.Run("wait 6; expect vault.warnings == 7; expect guard.peaceful == 1");
  play.Run("wait; expect vault.escort.stall; expect guard.hostile == 1; expect guard.x == 5");
  play.Run("expect hero.record == 5");
}

TEST_CASE("By the game's rule he waits for ever", "[option.escort_stall]") {
  InDoorway("options.escort_stall = 'nethack'")
      .Run(
          "wait 20; expect not vault.escort.stall; expect guard.peaceful == 1; expect guard.x == "
          "5");
}

TEST_CASE("A long rest in the passage, and then out", "[observed]") {
  Play play = Waiting("ruleset = 'nethack'\nhero.gold = 250");
  play.Run("drop gold; wait; move e 2; wait 43; expect guard.peaceful == 1");
  play.Run("move e 2; expect vault.escort.ends; move e 2; expect hero.x == 8");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("Gold on the way out gets one warning", "[vault.escort.gold]") {
  Play play = Waiting("hero.gold = 5").Run("drop gold; wait");
  play.Run("pickup gold; expect vault.escort.gold; expect not vault.escort.stall");
  play.Run("expect vault.warnings == 6; expect guard.peaceful == 1");
  Play(play).Run(
      "move e; expect vault.escort.gold; expect guard.hostile == 1; expect hero.record == 5");
  Play(play).Run("drop gold; move e; expect guard.peaceful == 1; expect guard.x == 5");
}

TEST_CASE("Gold in a container counts, and at W = 6 there is no warning", "[vault.escort.gold]") {
  Play play = Waiting(kGoldInSack).Run("wait 6; expect vault.warnings == 6; drop sack");
  play.Run("expect guard.x == 4; pickup sack; expect vault.escort.gold; expect guard.hostile == 1");
}

TEST_CASE("He gathers loose gold from the passage and carries it off",
          "[vault.escort.floor_gold]") {
  Play play = InDoorway();
  play.game().hero.gold = 40;
  play.Run("drop gold; expect vault.escort.floor_gold; expect vault.warnings == 5");
  play.Run("expect guard.x == 5; expect count(gold) == 40; move e 3; expect vault.escort.ends");
  play.Run("expect count(gold) == 0");
}

TEST_CASE("He vanishes beside open ground, once the hero is with him", "[vault.escort.ends]") {
  Play play = InDoorway().Run("move e 2; expect guard.x == 7; wait; expect count(guard) == 1");
  play.Run(
      "move e; expect vault.escort.ends; expect count(guard) == 0; expect vault.phase == closing");
}

TEST_CASE("He does not vanish while the hero is in the vault", "[vault.escort.ends]") {
  Play play = Waiting("map = '''\n----\n|.@| ###\n|..|\n----\n'''");
  play.Run("wait 2; move e; expect count(guard) == 1; move e; expect vault.escort.ends");
}

TEST_CASE("A guard with no way through gives up", "[vault.escort.stuck]") {
  Play play = Waiting("map = '''\n----\n|.@|} #\n|..|\n----\n'''");
  play.Run(
      "wait 2; expect vault.escort.stuck; expect count(guard) == 0; expect count(doorway) == 0");
}

TEST_CASE("A stuck guard waits until the hero is out of the passage", "[vault.escort.stuck]") {
  Play play = InDoorway();
  play.game().level.undiggable = BitGrid::Of(kWholeMap);
  play.Run("wait 12; expect guard.peaceful == 1");
  play.Run("move w; expect vault.escort.stuck; expect count(guard) == 0");
  CHECK(Row(play, 5) == kSealedRow);
}

}  // namespace yendor::test
