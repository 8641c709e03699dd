#include <string>

#include "audit/audit.h"
#include "bones/graveyard.h"

namespace yendor::test {
namespace {

// On the stair down to an ordinary level 5.
constexpr const char* kAbove = R"(
  seed = 3
  depth = 4
  map = '''
----
|@>|
----
'''
  hero.hp = 500
  force = { "bones.load" = 1, "dungeon.oracle.depth" = 9, "dungeon.mines.entry" = 2 }
  script = "move e"
)";

TEST_CASE("A third of new levels take their stored bones", "[bones.load][bones.load.deletes]") {
  const std::string bones = Die().Bones();
  Play::WithBones(bones, kAbove)
      .Run("down; expect bones.load; expect bones.load.deletes; expect count(ghost) == 1");
  Play::WithBones(bones, kAbove, "force.\"bones.load\" = 2")
      .Run("down; expect not bones.load; expect not bones.load.deletes; expect count(ghost) == 0");
  Play(kAbove).Run("down; expect not bones.load");
}

TEST_CASE("A revisit never loads bones", "[bones.load]") {
  Play::WithBones(Die().Bones(), kAbove, "force.\"bones.load\" = [3, 3, 1]")
      .Run("down; up; down; expect not bones.load; expect count(ghost) == 0");
}

TEST_CASE("The hero perceives nothing of the loading", "[bones.load]") {
  for (const std::string& event : Play::WithBones(Die().Bones(), kAbove).Run("down").HeroEvents()) {
    CHECK(event.find("bones") == std::string::npos);
  }
}

TEST_CASE("The old stairs lead through the new dungeon", "[bones.rebase]") {
  Play::WithBones(Die().Bones(), kAbove)
      .Run(
          "down; expect count(up_stair) == 1 and count(down_stair) == 1; up; expect hero.depth == "
          "4");
  Play found = Find(Die());
  found.Run("move e 3; down; expect hero.depth == 6");
}

TEST_CASE("A level gains the stairs it lacks, even with no floor to spare", "[bones.rebase]") {
  const Play dead = Die("map = '@k'\nlegend = {}", R"(
    depth = 5
    place = [{ at = "k", monster = "jackal" }, { at = "@", altar = "lawful" }]
    hero.hp = 1
    force = { "bones.odds" = "pass", "base.hit.monster" = "pass" })");
  Play::WithBones(dead.Bones(), kAbove)
      .Run("down; expect count(up_stair) == 1 and count(down_stair) == 1");
}

TEST_CASE("A special level loses a branch stair that the new game has elsewhere",
          "[bones.rebase]") {
  const Play dead =
      Die(KilledBy("jackal", R"({ at = "b", exit = "mines" })") + "level = \"oracle\"");
  Find(dead, "level = \"oracle\"\ndepth = 8").Run("expect count(down_stair) == 1");
}

TEST_CASE("Bones cost the new game neither Ludios nor its supplies",
          "[bones.rebase][win.supplies][ludios.portal]") {
  Play found = Play::WithBones(Die("depth = 11").Bones(), R"(
    depth = 11
    [force]
    "bones.load" = "pass"
    "dungeon.oracle.depth" = 10
    "dungeon.bigroom.depth:exists" = "fail"
    "vault.odds" = "pass"
    "ludios.odds" = "pass"
    "win.supplies" = 11)");
  found.Run("expect count(ghost) == 1 and count(pick_axe) == 1 and count(ring_of_levitation) == 1");
  const Level& level = found.game().level;
  const auto portal = std::ranges::find(level.exits, ExitKind::kPortal, &Exit::kind);
  REQUIRE((portal != level.exits.end()));
  CHECK(portal->to.branch == Branch::kLudios);
  CHECK(level.RoomAt(portal->at)->kind == RoomKind::kVault);
}

TEST_CASE("A corpse's age goes on from the death", "[bones.rebase]") {
  Play dead =
      Die(KilledBy("jackal", R"({ at = "b", item = "newt_corpse", age = 30 })") + "turn = 5000");
  const int waited = dead.game().turn - 5000;
  Play found = Find(dead, "turn = 70");
  CHECK(ItemIn(found, "corpse").died_on == 70 - 30 - waited);
}

TEST_CASE("A priest keeps his temple, and forgets his grudge",
          "[bones.rebase][bones.load.monsters]") {
  Play found = Find(Die(R"(
    room = [{ kind = "temple", at = "a" }]
    place = [{ at = "a", altar = "chaotic" }, { at = "k", monster = "priest", hostile = true }]
    level = "oracle")"),
                    "level = \"oracle\"\ndepth = 8");
  const Monster& priest = MonsterIn(found, "priest");
  CHECK(priest.peaceful());
  CHECK(priest.alignment == Alignment::kChaotic);
  CHECK(priest.ministry.home == found.game().level.id);
  CHECK(found.game().level.AltarAt(priest.ministry.altar) != nullptr);
}

TEST_CASE("Monsters that this game cannot have are dropped with their things",
          "[bones.load.monsters]") {
  const Play dead =
      Die(KilledBy("jackal", R"({ at = "a", monster = "newt", frozen = 99, items = ["mace"] },
                                            { at = "b", monster = "croesus", frozen = 99 })"));
  Play found = Find(dead);
  found.Run("expect count(newt) == 1 and count(mace) == 1 and count(croesus) == 1");
  CHECK(found.game().species_lore[Species::kCroesus].born == 1);
  Find(dead, "genocided = [\"newt\"]\ndead = [\"croesus\"]")
      .Run("expect count(newt) == 0 and count(mace) == 0 and count(croesus) == 0");

  Play extinct = Play::WithBones(dead.Bones(), kAbove);
  extinct.game().species_lore[*extinct.game().content().FindSpecies("newt")].born = 120;
  extinct.Run("down; expect bones.load.monsters; expect count(newt) == 0 and count(jackal) == 1");
}

TEST_CASE("A unique on the level that bones replace never existed", "[bones.load.monsters]") {
  const Play dead = Die(KilledBy("jackal", R"({ at = "b", monster = "croesus", frozen = 99 })"));
  Find(dead, R"(place = [{ at = [1, 1], monster = "croesus", items = ["amulet_of_yendor"] }])")
      .Run("expect count(croesus) == 1 and croesus.x == 6 and count(amulet_of_yendor) == 0");
}

TEST_CASE("Peacefulness is decided for the new hero", "[bones.load.monsters]") {
  const Play dead =
      Die(KilledBy("jackal", R"({ at = "b", monster = "dwarf", frozen = 99, hostile = true })"));
  const std::string friendly = "force.\"base.attitude\" = \"pass\"\nhero.alignment = ";
  Find(dead, friendly + "\"lawful\"").Run("expect dwarf.peaceful == 1");
  Find(dead, friendly + "\"chaotic\"").Run("expect dwarf.hostile == 1");
}

TEST_CASE("The new hero's own quest artifact does not appear",
          "[bones.load.quest][option.own_artifact]") {
  const Play dead = Die(R"(hero.items = ["orb_of_fate", "sceptre_of_might"])");
  Play found = Find(dead);
  found.Run(
      "expect count(orb_of_fate) == 0 and count(crystal_ball) == 0 and count(sceptre_of_might) == "
      "1");
  CHECK_FALSE(found.game().item_lore[*found.game().content().FindItem("orb_of_fate")].generated);
  Find(dead, "options.own_artifact = \"nethack\"")
      .Run("expect count(orb_of_fate) == 0 and count(crystal_ball) == 1");
  Find(dead, "hero.role = \"caveman\"")
      .Run("expect count(orb_of_fate) == 1 and count(sceptre_of_might) == 0");
}

TEST_CASE("An artifact never comes twice", "[bones.load.artifact]") {
  const Play dead = Die(R"(hero.items = ["excalibur"])");
  Find(dead, R"(hero.items = ["excalibur"])")
      .Run("expect count(excalibur) == 1 and count(long_sword) == 1");
  Play found = Find(dead);
  CHECK(found.game().item_lore[ItemIn(found, "excalibur").kind].generated);
}

TEST_CASE("A generated level comes back with its map", "[bones.load][bones.rebase]") {
  const std::string where =
      "depth = 14\n[force]\n\"bones.odds\" = \"pass\"\n\"bones.load\" = \"pass\"\n"
      "\"ludios.odds\" = \"fail\"\n\"dungeon.oracle.depth\" = 5\n\"room.temple.odds\" = \"pass\"\n"
      "\"room.shop.odds\" = \"fail\"\n\"room.throne.odds\" = \"fail\"\n\"room.zoo.odds\" = "
      "\"fail\"";
  const std::string seed = "seed = " + std::to_string(GENERATE(1, 2, 3));
  Play dead = Die(seed + "\nhero.sick = 2", where);
  Play found = Play::WithBones(dead.Bones(), where, "seed = 77\nhero.hp = 900");
  CHECK(found.game().level.terrain == dead.game().level.terrain);
  found.Run("expect count(priest) == 1; search 10");
}

TEST_CASE("The audit refuses a record that keeps anything of its game", "[bones.rebase]") {
  using Damage = void (*)(Bones&);
  const Damage damage = GENERATE(
      as<Damage>{}, [](Bones& record) { record.level.items[0].kind = ItemKind::kAmuletOfYendor; },
      [](Bones& record) { record.level.items[0].died_on = 9; },
      [](Bones& record) { record.level.items[0].known = true; },
      [](Bones& record) { record.level.monsters[0].attitude = Attitude::kTame; },
      [](Bones& record) { record.level.monsters[0].species = Species::kWizardOfYendor; },
      [](Bones& record) { record.level.monsters[0].ministry.home.number = 3; },
      [](Bones& record) { record.level.exits[0].to.number = 4; },
      [](Bones& record) { record.level.vault.timer = 1; },
      [](Bones& record) { record.killer = MonsterId{99}; });
  Play dead = Die();
  Bones record = *dead.game().bones;
  REQUIRE_FALSE(AuditBones(dead.game().content(), record).has_value());
  damage(record);
  CHECK(AuditBones(dead.game().content(), record).has_value());
}

TEST_CASE("An Oracle from bones gains the stair to the Mines in a side room", "[bones.rebase]") {
  const std::string oracle = "level = 'oracle'\nforce.'dungeon.oracle.depth' = 5\n";
  const Play dead =
      Play(oracle, "hero.stoning = 1\nforce = { 'bones.odds' = 'pass', 'dungeon.mines.entry' = 2 }")
          .Run("wait 3");
  Play play =
      Play::WithBones(dead.Bones(), oracle + "seed = " + std::to_string(GENERATE(range(1, 7))),
                      "force = { 'bones.load' = 'pass', 'dungeon.mines.entry' = 5 }");
  const Level& level = play.game().level;
  const auto stair = std::ranges::find(level.exits, LevelId{Branch::kMines, 1}, &Exit::to);
  REQUIRE(level.from_bones);
  REQUIRE(stair != level.exits.end());
  CHECK(Magnitude(stair->at.x - kColumns / 2) > 16);
}

}  // namespace
}  // namespace yendor::test
