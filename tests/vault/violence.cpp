#include "rules/combat/harm.h"
#include "vault/scene.h"
#include "world/table.h"

namespace yendor::test {
namespace {

Monster& GuardOf(Play& play) {
  return *play.game().level.FindMonster(play.game().level.vault.guard);
}

// Leaves the hero one blow from death, at the hands of a guard who cannot miss.
constexpr std::string_view kDoomed =
    "hero.gold = 70\nhero.hp = 1\nforce.'base.hit.monster' = 'pass'\n"
    "force.'bones.odds' = 'fail'\n";

}  // namespace

TEST_CASE("A miss costs 1, and killing him in the fight 30 more",
          "[vault.guard.attacked][vault.guard.killed][observed]") {
  const std::string ruleset = GENERATE("guide", "nethack");
  Play play =
      Waiting("force.'base.hit.hero' = ['fail', 'fail', 'pass']\nruleset = '" + ruleset + "'");
  play.Run("attack guard; expect vault.guard.attacked; expect guard.hostile == 1");
  play.Run("attack guard; expect not vault.guard.attacked; expect hero.record == 4");
  GuardOf(play).hp = 1;
  play.Run(
      "attack guard; expect vault.guard.killed; expect hero.record == -26; expect hero.luck == -2");
  play.Run("expect vault.phase == absent; wait 40; expect vault.guard.arrives");
}

TEST_CASE("Every kind of attack costs the same", "[vault.guard.attacked]") {
  const std::string item =
      GENERATE("dart", "wand_of_striking", "wand_of_sleep", "wand_of_teleportation");
  Play play =
      Waiting("hero.properties = ['sleep_resistance']\nhero.items = [{ item = '" + item + "' }]");
  play.Run((item == "dart" ? "throw " : "zap ") + item + " e");
  play.Run(
      "expect vault.guard.attacked; expect hero.record == 4; expect guard.hostile == 1; wait 5");
}

TEST_CASE("A guard whom a scenario placed is as costly",
          "[vault.guard.attacked][vault.guard.killed]") {
  Play(kVault,
       "place = [{ at = [1, 5], monster = 'guard', hp = 1 }]\nforce.'base.hit.hero' = 'pass'")
      .Run("attack guard; expect hero.record == -26; expect hero.luck == -2");
}

TEST_CASE("Murder spares only a chaotic hero's luck and telepathy", "[vault.guard.killed]") {
  const auto [alignment, spared] =
      GENERATE(table<std::string, bool>({{"neutral", false}, {"chaotic", true}}));
  Play play = Waiting(
      "force.'base.hit.hero' = 'pass'\nhero.properties = ['telepathy']\n"
      "hero.alignment = '" +
      alignment + "'");
  GuardOf(play).hp = 1;
  play.Run("attack guard; expect hero.record == -26");
  CHECK(play.Number("hero.luck") == (spared ? 0 : -2));
  CHECK(play.Number("hero.telepathy") == (spared ? 1 : 0));
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("His death encases a hero in the passage, who can dig out", "[vault.guard.killed]") {
  Play play = InDoorway("force.'base.hit.hero' = 'pass'").Run("move e; wait 8");
  GuardOf(play).hp = 1;
  CHECK(play.Run("attack guard").Said("vault.encased"));
  CHECK(Row(play, 5) == kSealedRow);
  play.Run("expect hero.x == 4; wait 3; zap wand_of_digging e; move e 4; expect hero.x == 8");
}

TEST_CASE("A guard who dies by another's hand costs nothing and traps nobody",
          "[vault.guard.killed]") {
  Play play = InDoorway().Run("move e");
  EventLog log;
  Turn turn(play.game(), log);
  combat::KillMonster(turn, world::kMap, GuardOf(play), {});
  play.Run("wait 3; expect hero.record == 5; expect hero.luck == 0; expect vault.phase == closing");
  play.Run("move w 2; expect vault.passage.closes; expect vault.phase == absent");
}

TEST_CASE("Conflict can set a monster on him", "[vault.guard.killed]") {
  Play play = Waiting(R"(
hero.gold = 5
hero.items = [{ item = "ring_of_conflict" }]
place = [{ at = [2, 6], monster = "ogre", hostile = false, frozen = 30, hp = 900 }]
force."base.hit.monster" = "pass"
)");
  GuardOf(play).hp = 1;
  play.Run("wear ring_of_conflict; wait; expect count(guard) == 0; expect hero.record == 5");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("A purse drops where the hero dies in the vault", "[vault.hero.dies]") {
  Play play = Waiting(kDoomed).Run("wait 20; expect game.status == died; expect vault.hero.dies");
  play.Run("expect count(guard) == 0; expect hero.gold == 0; expect gold.count == 70");
  play.Run("expect gold.x == 2; expect gold.y == 5");
}

TEST_CASE("A hostile guard returns the purse from anywhere", "[vault.hero.dies]") {
  const auto [square, x, y] = GENERATE(table<std::string, int, int>({{"0", 1, 5}, {"3", 2, 6}}));
  Play play = Waiting(std::string(kDoomed) + "force.'vault.guard.chases' = 0\n" +
                      "force.'vault.hero.dies' = " + square);
  play.Run(
      "read scroll_of_teleportation; wait 9; expect game.status == died; expect count(guard) == 0");
  CHECK(play.Number("gold.x") == x);
  CHECK(play.Number("gold.y") == y);
}

TEST_CASE("A peaceful guard leaves the purse with a hero who dies outside", "[vault.hero.dies]") {
  Play play = Waiting(std::string(kDoomed) + "hero.sick = 31");
  play.Run("read scroll_of_teleportation; expect game.status == died; expect vault.hero.dies");
  play.Run("expect count(guard) == 0; expect hero.gold == 70");
}

TEST_CASE("He stays if the purse is empty, or the life is saved", "[vault.hero.dies]") {
  Waiting(std::string(kGoldInSack) +
          "hero.hp = 1\nforce.'base.hit.monster' = 'pass'\nforce.'bones.odds' = 'fail'")
      .Run(
          "wait 20; expect game.status == died; expect not vault.hero.dies; expect count(guard) == "
          "1");
  Waiting(std::string(kDoomed) + "hero.items = [{ item = 'amulet_of_life_saving', worn = true }]")
      .Run("wait 9; expect base.special; expect count(guard) == 1; expect hero.gold == 70");
}

}  // namespace yendor::test
