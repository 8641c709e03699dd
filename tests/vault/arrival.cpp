#include "state/game.h"
#include "vault/scene.h"
#include "world/sight.h"

namespace yendor::test {

TEST_CASE("The guard asks on the thirtieth turn, and every thirty after",
          "[vault.guard.arrives][observed]") {
  Play play(kVault, "ruleset = 'nethack'");
  play.Run("wait 29; expect count(guard) == 0; wait; expect vault.guard.arrives");
  play.Run("expect game.turn == 31; expect game.prompt == guard_name");
  play.Run("answer Croesus; wait 99; expect vault.guard.arrives; expect game.turn == 61");
  play.Run("answer Croesus; wait 99; expect vault.guard.arrives; expect game.turn == 91");
}

TEST_CASE("The timer runs in the wall ring and starts over outside", "[vault.guard.arrives]") {
  Play play(kVault);
  play.Run("zap wand_of_digging w; wait 10; zap wand_of_digging s; move s 2");
  play.Run("expect hero.y == 7; expect vault.timer == 14");
  play.Run("move s; expect vault.timer == 0");
  play.Run("move n; wait 28; expect count(guard) == 0; wait; expect vault.guard.arrives");
}

TEST_CASE("Visits go on however long the hero stays", "[vault.guard.arrives]") {
  Play play(kVault);
  play.game().level.vault.timer = 999'999'990;
  play.Run("wait 29; expect count(guard) == 0; wait; expect vault.guard.arrives");
}

TEST_CASE("He comes through the wall that faces the nearest corridor", "[vault.guard.arrives]") {
  const auto [corridor, x, y] = GENERATE(table<const char*, int, int>(
      {{"[4, 0]", 5, 3}, {"[9, 5]", 6, 4}, {"[4, 9]", 5, 6}, {"[1, 5]", 3, 4}, {"[8, 0]", 5, 3}}));
  const Play play = Asked(std::string(R"(
map = '''
              #


   ----
   |.@|
   |..|
   ----


              #
'''
place = [{ terrain = "corridor", at = )") +
                          corridor + " }]");
  CHECK(play.Number("guard.x") == x);
  CHECK(play.Number("guard.y") == y);
}

TEST_CASE("He lines up with the hero", "[vault.guard.arrives]") {
  Play(kVault).Run("move sw; wait 29; expect guard.x == 3; expect guard.y == 6");
}

TEST_CASE("A hero who stands in his way has him come alongside", "[vault.guard.arrives]") {
  Play(kVault).Run(
      "zap wand_of_digging e; move e; wait 28; expect guard.x == 3; expect guard.y == 6");
}

TEST_CASE("He clears his square of monsters and boulders", "[vault.guard.arrives]") {
  Play play = Asked(R"(place = [
    { at = [3, 5], terrain = "doorway" },
    { at = [3, 5], item = "boulder" },
  ])");
  play.Run("expect count(boulder) == 0");
  play = Asked(R"(place = [
    { at = [3, 5], terrain = "doorway" },
    { at = [3, 5], monster = "newt", frozen = 99 },
  ])");
  play.Run("expect guard.x == 3; expect guard.y == 5; expect count(newt) == 1");
}

TEST_CASE("No second guard comes while there is one", "[vault.guard.arrives]") {
  Asked("dead = ['croesus']")
      .Run("answer Croesus; wait 35; expect fired(vault.guard.arrives) > 0")
      .Run("expect not vault.guard.arrives; expect count(guard) == 1");
  Play(kVault, "place = [{ at = [1, 1], monster = 'guard' }]")
      .Run("wait 30; expect not vault.guard.arrives");
}

TEST_CASE("The visit lapses for a hero who cannot answer", "[vault.guard.skips]") {
  const std::string status = GENERATE("blind", "mute", "strangled");
  Play play(kVault, "hero." + status + " = 35");
  play.Run("wait 30; expect vault.guard.skips; expect count(guard) == 0");
  if (status != "strangled")
    play.Run("wait 99; expect game.turn == 61; expect vault.guard.arrives");
}

TEST_CASE("The visit lapses for a hero who is choosing where to teleport", "[vault.guard.skips]") {
  Play play(kVault, R"(
    hero.properties = ["teleportitis", "teleport_control"]
    force."base.teleport:slip" = "pass"
  )");
  play.game().level.vault.timer = 29;
  play.Run("wait; expect vault.guard.skips; expect count(guard) == 0");
  play.Run("expect game.prompt == teleport_where; answer 1 1; expect game.prompt == none");
}

TEST_CASE("The visit lapses for a helpless hero", "[vault.guard.skips]") {
  Play play(kVault,
            "hero.items = [{ item = 'potion_of_sleeping' }]\nforce.'base.potions:sleep' = 10");
  play.Run("wait 25; quaff potion_of_sleeping; expect vault.guard.skips; expect count(guard) == 0");
}

TEST_CASE("The visit lapses for a swallowed hero", "[vault.guard.skips]") {
  Play play(kVault, "place = [{ at = [1, 5], monster = 'purple_worm', frozen = 99 }]");
  play.Run("wait 29");
  Game& game = play.game();
  game.hero.held_by = game.level.monsters.begin()->id;
  game.hero.statuses[Status::kSwallowed] = 5;
  RebuildCaches(game);
  play.Run("wait; expect vault.guard.skips; expect count(guard) == 0");
}

TEST_CASE("The visit lapses on a level with no corridor", "[vault.guard.skips]") {
  Play(kVault, "map = '''\n----\n|.@|\n|..|\n----\n'''")
      .Run("wait 30; expect vault.guard.skips; expect count(guard) == 0");
}

TEST_CASE("The visit lapses if his square cannot be cleared", "[vault.guard.skips]") {
  Play play(kVault, R"(
map = '''
----
|n@' #
|nn|
----
'''
room = [{ kind = "vault", at = "@" }]
place = [
  { at = "n", monster = "newt", frozen = 99 },
  { at = [3, 1], monster = "newt", frozen = 99 },
  { at = [5, 1], monster = "newt", frozen = 99 },
]
)");
  play.Run("wait 30; expect vault.guard.skips; expect count(guard) == 0");
}

TEST_CASE("An answer that is no name is asked for again", "[vault.name.invalid]") {
  const std::string answer = GENERATE("\"\"", "\" Alice\"", "7", "_x", "Émile");
  Asked().Run("answer " + answer).Run(R"(
    expect vault.name.invalid
    expect game.prompt == guard_name
    expect game.turn == 31
    expect hero.record == 5)");
}

TEST_CASE("A name may start with @", "[vault.name.invalid]") {
  Asked().Run("answer @home; expect not vault.name.invalid; expect vault.name.other");
}

TEST_CASE("An empty answer and then the truth cost nothing", "[observed]") {
  Asked("ruleset = 'nethack'")
      .Run("answer \"\"; expect vault.name.invalid; answer Alice; expect hero.record == 5");
}

TEST_CASE("Only a lawful liar loses a point", "[vault.name.lie]") {
  const auto [alignment, answer, record] = GENERATE(table<std::string, std::string, int>({
      {"lawful", "Bob", 4},
      {"lawful", "Alic", 4},
      {"lawful", "Lady Alice", 4},
      {"lawful", "Croesus", 4},
      {"lawful", "aLICE", 5},
      {"lawful", "Alice the Bold", 5},
      {"neutral", "Bob", 5},
      {"chaotic", "Croesus", 5},
  }));
  Play play = Asked("hero.alignment = '" + alignment + "'").Run("answer " + answer);
  CHECK(play.Number("hero.record") == record);
  CHECK(play.Fired("vault.name.lie") == 5 - record);
}

TEST_CASE("The owner's name sends him away", "[vault.name.owner][observed]") {
  const std::string ruleset = GENERATE("guide", "nethack");
  Play play = Asked("hero.gold = 250\nruleset = '" + ruleset + "'");
  play.Run("answer Croesus; expect vault.name.owner; expect count(guard) == 0");
  play.Run("expect hero.gold == 250; expect hero.record == 4; expect vault.phase == absent");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("A hero called Croesus tells no lie", "[vault.name.owner][vault.name.lie]") {
  Asked("hero.name = 'Croesus'")
      .Run("answer Croesus; expect vault.name.owner; expect hero.record == 5");
}

TEST_CASE("The owner's name has three spellings", "[vault.name.spelling]") {
  const Play asked = Asked();
  for (const std::string name : {"Croesus", "KROISOS", "creosote"}) {
    Play(asked).Run("answer " + name + "; expect vault.name.spelling; expect vault.name.owner");
  }
  for (const std::string name : {"\"Croesus \"", "Croesus II", "Croesu", "Kroesus"}) {
    Play(asked).Run("answer " + name + "; expect not vault.name.spelling; expect vault.name.other");
  }
}

TEST_CASE("A dead owner's name starts a fight", "[vault.name.owner_dead]") {
  const auto [alignment, record] =
      GENERATE(table<std::string, int>({{"lawful", 3}, {"neutral", 4}}));
  Play play = Asked("dead = ['croesus']\nhero.alignment = '" + alignment + "'");
  play.Run("answer Kroisos; expect vault.name.owner_dead; expect not vault.name.owner");
  play.Run("expect guard.hostile == 1; expect guard.x < 3; expect game.turn == 31");
  CHECK(play.Number("hero.record") == record);
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("Any other name opens the doorway", "[vault.name.other][vault.wait.starts]") {
  Play play = Waiting("dead = ['croesus']");
  play.Run("expect vault.name.other; expect vault.wait.starts; expect vault.warnings == 1");
  play.Run("expect count(doorway) == 1; expect guard.peaceful == 1");
  play.Run("wait; expect guard.x == 3; wait; expect guard.x == 4");
}

TEST_CASE("His demand depends on where the gold is", "[vault.wait.starts]") {
  CHECK(Waiting().Said("vault.demands_following"));
  CHECK(Waiting("hero.gold = 1").Said("vault.demands_purse"));
  CHECK(Waiting(kGoldInSack).Said("vault.demands_hidden_gold"));
  CHECK(Waiting(std::string(kGoldInSack) + "hero.gold = 1").Said("vault.demands_purse"));
}

}  // namespace yendor::test
