#include "vault/scene.h"
#include "world/sight.h"

namespace yendor::test {
namespace {

constexpr std::string_view kTeleport = "read scroll_of_teleportation";

}  // namespace

TEST_CASE("Leaving before the guard comes is free", "[vault.leave.unseen]") {
  const std::string way = GENERATE("read scroll_of_teleportation",
                                   "zap wand_of_digging e; move e 2", "zap wand_of_digging down");
  Play play(kVault, "hero.gold = 250");
  play.Run(way + "; expect vault.leave.unseen; wait 35; expect count(guard) == 0");
  play.Run("expect hero.record == 5; expect hero.luck == 0; expect hero.gold == 250");
}

TEST_CASE("Teleporting away angers him, gold or not", "[vault.leave.seen][option.vault_leave]") {
  const char* changes =
      GENERATE("", "hero.gold = 5", "ruleset = 'nethack'\noptions.vault_leave = 'guide'");
  Waiting(changes).Run("wait").Run(kTeleport).Run(
      "expect vault.leave.seen; expect guard.hostile == 1; expect hero.record == 5");
}

TEST_CASE("He reacts on his next move, which is not in the turn of the answer",
          "[vault.leave.seen]") {
  Waiting().Run(kTeleport).Run("expect guard.peaceful == 1; wait; expect vault.leave.seen");
}

TEST_CASE("Leaving an escort angers him", "[vault.leave.seen]") {
  InDoorway().Run(kTeleport).Run("expect vault.leave.seen; expect guard.hostile == 1");
}

TEST_CASE("Leaving by another hole angers him", "[vault.leave.seen]") {
  Play play = Waiting("hero.gold = 5").Run("zap wand_of_digging n; move n");
  play.Run(
      "expect guard.peaceful == 1; move n; expect vault.leave.seen; expect guard.hostile == 1");
}

TEST_CASE("A teleport into the passage is not leaving", "[vault.leave.seen]") {
  // The far room has the first three squares.
  Play play = InDoorway("force.'base.teleport' = 3").Run(kTeleport);
  play.Run("expect hero.x == 4; expect not vault.leave.seen; expect guard.peaceful == 1");
}

TEST_CASE("Leaving the level angers him at once, and he is waiting on the hero's return",
          "[vault.leave.seen][vault.guard.chases]") {
  Play play = GENERATE(false, true) ? InDoorway().Run("move e") : Waiting();
  const LevelId home = play.game().level.id;
  play.Run("zap wand_of_digging down; expect vault.leave.seen; expect vault.guard.chases");
  CHECK(FindDeparted(play.game(), home)->level.vault.passage.empty());

  Game& game = play.game();
  game.level.monsters = {};
  game.level.items = {};
  game.hero.at = std::ranges::find(game.level.exits, home, &Exit::to)->at;
  RebuildCaches(game);
  play.Run("up; expect hero.depth == 12; expect guard.hostile == 1; expect hero.record == 5");
  CHECK(Row(play, 5).substr(3) == kSealedRow.substr(3));
}

TEST_CASE("By the game's rule a waiting guard minds only the gold",
          "[option.vault_leave][observed]") {
  const std::string rules = GENERATE("ruleset = 'nethack'", "options.vault_leave = 'nethack'");
  Waiting(rules + "\nhero.gold = 5")
      .Run("wait")
      .Run(kTeleport)
      .Run("expect vault.leave.seen; expect guard.hostile == 1; expect hero.record == 5");

  Play play = Waiting(rules).Run("zap wand_of_digging w").Run(kTeleport);
  play.Run("expect vault.wall.repair; expect count(guard) == 0; expect hero.record == 5");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("By the game's rule an abandoned escort just goes", "[option.vault_leave]") {
  Play play = InDoorway("ruleset = 'nethack'").Run(kTeleport);
  play.Run("expect count(doorway) == 0; wait; expect count(guard) == 0");
  CHECK(Row(play, 5) == kSealedRow);

  // One square beyond the doorway is not far enough.
  Waiting("ruleset = 'nethack'")
      .Run("wait 2")
      .Run(kTeleport)
      .Run("wait 20; expect count(doorway) == 0; expect guard.peaceful == 1");
}

TEST_CASE("By the game's rule only a robbed guard outlasts the hero's fall",
          "[option.vault_leave]") {
  const auto phase_left = [](Play play) {
    const LevelId home = play.game().level.id;
    play.Run("zap wand_of_digging down");
    return FindDeparted(play.game(), home)->level.vault.phase;
  };
  CHECK(phase_left(Waiting("ruleset = 'nethack'\nhero.gold = 5")) == GuardPhase::kHostile);
  CHECK(phase_left(Waiting("ruleset = 'nethack'")) == GuardPhase::kAbsent);
  CHECK(phase_left(InDoorway("ruleset = 'nethack'").Run("move e")) == GuardPhase::kAbsent);
}

TEST_CASE("A hostile guard comes out after the hero", "[vault.guard.chases][vault.wall.repair]") {
  Play play = Waiting(
      "hero.gold = 5\nforce.'vault.guard.chases' = 4\n"
      "place = [{ at = [0, 5], terrain = 'doorway' }]");
  play.Run("wait").Run(kTeleport);
  play.Run("wait; expect vault.guard.chases; expect guard.x == 8; expect guard.y == 7");
  play.Run("expect vault.passage.closes; expect vault.wall.repair");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("He stays to fight a hero who is in the passage", "[vault.guard.chases]") {
  InDoorway()
      .Run("move e; wait 15; expect guard.hostile == 1; expect fired(vault.guard.chases) == 0")
      .Run("expect base.hit.monster");
}

}  // namespace yendor::test
