#include <string>

#include "bones/graveyard.h"
#include "rules/bones/bones.h"

namespace yendor::test {
namespace {

constexpr const char* kDoomedAnywhere = R"(
  map = '''
----
|@k|
----
'''
  place = [{ at = "k", monster = "jackal" }]
  hero.hp = 1
  force = { "bones.odds" = "pass", "base.hit.monster" = "pass" }
)";

std::string KeyAt(const std::string& where) { return KeyLeftBy(Die(where, kDoomedAnywhere)); }

TEST_CASE("Only a final death leaves bones", "[bones.death]") {
  CHECK(KeyLeftBy(Die().Run("expect bones.death; expect bones.odds")) == "main-5");
  CHECK(Play(kDoomed).Run("quit; expect not bones.death").Bones().empty());
  CHECK(Play(kDoomed, R"(hero.items = [{ item = "amulet_of_life_saving", worn = true }])")
            .Run("wait; expect count(amulet_of_life_saving) == 0; expect not bones.death")
            .Bones()
            .empty());

  Play genocided(kDoomed);
  genocided.game().status = GameStatus::kDied;
  genocided.game().death.fate = Fate::kGenocided;
  EventLog log;
  Turn turn(genocided.game(), log);
  bones::GameEnded(turn);
  CHECK(genocided.Bones().empty());
}

TEST_CASE("Making bones leaves the dead game as it stood", "[bones.death]") {
  Die(R"(hero = { gold = 7, items = ["amulet_of_yendor", "dagger"] })")
      .Run(
          "expect hero.gold == 7 and amulet_of_yendor.carried == 1 and dagger.cursed == 0 and "
          "count(ghost) == 0");
}

TEST_CASE("The first three levels never leave bones",
          "[bones.level.ordinary][bones.key.ordinary]") {
  CHECK(KeyAt("depth = 1").empty());
  CHECK(KeyLeftBy(Die("depth = 3").Run("expect bones.level.ordinary; expect not bones.odds"))
            .empty());
  CHECK(KeyAt("depth = 4") == "main-4");
}

TEST_CASE("Barred special levels leave none", "[bones.level.barred]") {
  const std::string level =
      GENERATE("ludios", "earth", "astral", "medusa", "castle", "minesend", "quest_goal", "sanctum",
               "invocation", "quest_home", "vlad_top", "vlad_bottom", "wizard_top", "wizard_bottom",
               "fake_portal");
  CAPTURE(level);
  CHECK(Die("level = \"" + level + "\"", kDoomedAnywhere)
            .Run("expect bones.level.barred")
            .Bones()
            .empty());
}

TEST_CASE("Other special levels are kept under their names", "[bones.key][bones.level.barred]") {
  const std::string level = GENERATE("oracle", "bigroom", "rogue", "minetown", "valley", "asmodeus",
                                     "orcus", "wizard_middle", "fake_amulet", "vlad_middle");
  CHECK(KeyAt("level = \"" + level + "\"") == level);
}

TEST_CASE("A special level's bones return only as that level, at any depth", "[bones.key]") {
  const Play dead =
      Die("level = \"oracle\"\ndepth = 6").Run("expect bones.key; expect not bones.key.ordinary");
  Find(dead, "level = \"oracle\"\ndepth = 9")
      .Run("expect hero.depth == 9; expect count(ghost) == 1");
  Play::WithBones(dead.Bones(), kFinder, "depth = 6").Run("expect count(ghost) == 0");
}

TEST_CASE("Ordinary keys count within the branch, and the Quest's add the role",
          "[bones.key.ordinary]") {
  const std::string mines = "branch = \"mines\"\nforce.\"dungeon.mines.entry\" = ";
  CHECK(KeyAt(mines + "2\ndepth = 4") == "mines-2");
  CHECK(KeyAt(mines + "5\ndepth = 7") == "mines-2");
  const std::string quest = R"(force = { "dungeon.oracle.depth" = 5, "dungeon.quest.portal" = 6 })";
  CHECK(KeyAt(quest + "\nbranch = \"quest\"\ndepth = 12") == "quest-2-valkyrie");
  CHECK(KeyAt("level = \"quest_locate\"\nhero.role = \"knight\"") == "quest_locate-knight");
}

TEST_CASE("The odds are n in n+1", "[bones.odds]") {
  const auto [depth, chances] =
      GENERATE(table<int, int>({{4, 1}, {7, 1}, {8, 2}, {11, 2}, {12, 3}, {20, 5}}));
  const std::string where = "depth = " + std::to_string(depth) + "\nforce.\"bones.odds\" = ";
  CHECK_FALSE(KeyAt(where + std::to_string(chances)).empty());
  CHECK(KeyAt(where + std::to_string(chances + 1)).empty());
  CHECK(KeyAt(where + "1000").empty());
}

TEST_CASE("The Mines at depth 3 have even odds, or none",
          "[bones.odds.mines][option.bones_mines]") {
  const std::string where = "branch = \"mines\"\ndepth = 3\n";
  CHECK(KeyLeftBy(Die(where + "force.\"bones.odds\" = 1").Run("expect bones.odds.mines")) ==
        "mines-1");
  CHECK(KeyAt(where + "force.\"bones.odds\" = 2").empty());
  CHECK(KeyAt(where + "options.bones_mines = \"nethack\"").empty());
  CHECK(KeyAt("branch = \"mines\"\ndepth = 4\nruleset = \"nethack\"\nforce.\"dungeon.mines.entry\" "
              "= 3") == "mines-1");
}

TEST_CASE("A way into a branch joins the key, or bars the level",
          "[bones.level.ordinary][option.bones_branch]") {
  const std::string mines = KilledBy("jackal", R"({ at = "b", exit = "mines" })");
  const std::string ludios =
      KilledBy("jackal", R"({ at = "b", exit = "ludios" })") + "depth = 12\n";
  const std::string nethack = "options.bones_branch = \"nethack\"";
  CHECK(KeyLeftBy(Die(mines)) == "main-5-mines");
  CHECK(KeyLeftBy(Die(mines + nethack)).empty());
  CHECK(KeyLeftBy(Die(ludios + nethack)).empty());
  CHECK(KeyAt("level = \"valley\"\n" + nethack) == "valley");

  Play dead = Die(ludios);
  CHECK(KeyLeftBy(dead) == "main-12");
  CHECK(dead.game().bones->level.traps.empty());
}

}  // namespace
}  // namespace yendor::test
