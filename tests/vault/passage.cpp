#include "vault/scene.h"
#include "world/creatures.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::test {
namespace {

// The guard has vanished from [7, 5], and the hero is at [6, 5].
Play SeenOff(std::string_view changes = "") {
  return InDoorway(changes).Run("move e 3; expect vault.escort.ends");
}

}  // namespace

TEST_CASE("The passage stays open while the hero can see along it", "[vault.passage.closes]") {
  Play play = SeenOff().Run("wait 40; move e; expect not vault.passage.closes");
  play.Run("expect count(corridor) == 7; expect count(doorway) == 1");
  play.Run("move e; expect vault.passage.closes; expect vault.phase == absent");
  CHECK(Row(play, 5) == kSealedRow);
}

TEST_CASE("Blindness does not close the passage", "[vault.passage.closes]") {
  Play play = SeenOff();
  play.game().hero.statuses[Status::kBlind] = 9;
  RebuildCaches(play.game());
  play.Run("wait 3; expect count(doorway) == 1");
}

TEST_CASE("It closes from the vault's end as the hero turns a corner", "[vault.passage.closes]") {
  Play play = Waiting("map = '''\n----\n|.@|\n|..|\n----\n\n              #\n'''");
  play.Run("wait 2; move e 2; expect count(doorway) == 1");
  Follow(play);
  play.Run("expect count(doorway) == 0; expect vault.phase == closing; expect count(corridor) > 2");
}

TEST_CASE("Stepping back into the vault shuts the hero in again", "[vault.passage.closes]") {
  Play play = SeenOff().Run("move w 4; expect vault.passage.closes");
  CHECK(Row(play, 5) == kSealedRow);
  play.Run("wait 40; expect vault.guard.arrives; answer Alice; expect vault.warnings == 1");
}

TEST_CASE("No guard comes while the passage is closing", "[vault.guard.arrives]") {
  SeenOff().Run("move w 3; wait 35; expect not vault.guard.arrives");
}

TEST_CASE("What is in the passage moves out, and its traps go", "[vault.passage.closes]") {
  Play play = SeenOff();
  EventLog log;
  Turn turn(play.game(), log);
  const Point hero = turn.hero().at;
  AddTrap(turn, {.at = hero - Point(1, 0), .kind = TrapKind::kPit});
  const Species newt = *turn.content().FindSpecies("newt");
  Spawn(turn, world::kMap, {.species = newt, .near = hero - Point(2, 0)})->frozen = 99;

  play.Run("drop wand_of_digging; move e 2; expect count(pit) == 0");
  play.Run("expect wand_of_digging.x == 8; expect newt.x == 2; expect newt.y == 5");
}

TEST_CASE("Doors and walls on the way come back as they were", "[vault.passage.closes]") {
  const std::string changes = "map = '''\n----  ----\n|.@|  +..|  #\n|..|  ----\n----\n'''";
  Play play = Waiting(changes);
  Follow(play);
  play.Run("move e 2; expect vault.phase == absent");
  CHECK(play.Terrain() == Play(kVault, changes).Terrain());
}

TEST_CASE("He mends the holes as he leaves, and puts their gold back", "[vault.wall.repair]") {
  Play play = InDoorway(R"(place = [
    { at = [2, 7], terrain = "doorway" },
    { at = [2, 7], item = "gold", count = 30 },
    { at = [0, 5], terrain = "doorway" },
    { at = [0, 5], monster = "newt", frozen = 99 },
  ])");
  play.Run("expect count(doorway) == 3; move e; expect vault.wall.repair");
  play.Run(
      "expect count(doorway) == 1; expect gold.x == 2; expect gold.y == 6; expect newt.x == 1");
  CHECK(Row(play, 7) == "----    #");
}

TEST_CASE("He never walls up the hero", "[vault.wall.repair]") {
  Play play = InDoorway(R"(place = [
    { at = [2, 4], terrain = "doorway" },
    { at = [0, 5], terrain = "doorway" },
  ])");
  play.game().level.undiggable = BitGrid::Of(kWholeMap);
  play.Run(
      "move nw; expect vault.escort.stuck; expect vault.wall.repair; expect count(doorway) == 1");
}

TEST_CASE("The owner's holes are the owner's business", "[vault.wall.repair]") {
  Asked("place = [{ at = [0, 5], terrain = 'doorway' }]")
      .Run("answer Croesus; wait 5; expect count(doorway) == 1");
}

TEST_CASE("A hole that he came through closes as wall", "[vault.wall.repair]") {
  Play play = SeenOff("place = [{ at = [3, 5], terrain = 'doorway' }]").Run("move e 2");
  CHECK(Row(play, 5) == kSealedRow);
}

}  // namespace yendor::test
