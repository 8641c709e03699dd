// Traps, tokens and saving throws.
#include "hideout/visit.h"

namespace yendor::test {
namespace {

const std::string kFails = "force.'key.save' = 1\n";
const std::string kPasses = "force.'key.save' = 20\n";

TEST_CASE("A save needs d20 + level/2 to reach its number", "[key.save]") {
  const auto [kind, level, face, passes] =
      GENERATE(table<std::string, int, int, int>({{"poison", 1, 14, 1},
                                                  {"paralysis", 1, 13, 0},
                                                  {"wand", 5, 14, 1},
                                                  {"wand", 5, 13, 0},
                                                  {"breath", 2, 16, 1},
                                                  {"spell", 1, 16, 0},
                                                  {"poison", 30, 1, 0},
                                                  {"poison", 30, 2, 1}}));
  Play("map = '@'\nvars.n = 0\ntrigger = { on.act = 'wait', do = { set = 'n', to = 'saves(hero, " +
       kind + ")' } }\nhero.level = " + std::to_string(level) +
       "\nforce.'key.save' = " + std::to_string(face))
      .Run("wait; expect n == " + std::to_string(passes));
}

TEST_CASE("The wire rings 4 times in 6, unless it has been found", "[trap.bell]") {
  const auto [face, search, alert] = GENERATE(table<std::string, std::string, std::string>(
      {{"4", "wait", "1"}, {"5", "wait", "0"}, {"1", "search", "0"}}));
  Play("level = 'hideout'\nforce.'trap.bell' = " + face)
      .Run("move ne; move n; " + search + "; open n; move n")
      .Run(alert == "1" ? "expect trap.bell; expect game.alert == 1" : "expect not trap.bell");
}

TEST_CASE("The panel deals 2d6, and only someone alive in 3 rearms it", "[trap.panel]") {
  Play play = Lonely("2", kFails + "force.'trap.panel' = 12");
  Do(play, "move", "panel").Run("expect hero.hp == 4988; wait 30; expect panel_armed == 0");
  Play tended =
      Lonely("2", kPasses + "place = [{ in = [13, 8, 18, 9], monster = 'sheep', frozen = 99 }]");
  Do(tended, "move", "panel")
      .Run(
          "expect hero.hp == 5000; wait 9; expect panel_armed == 0; wait; expect panel_armed == 1");
}

TEST_CASE("The oil is poured once, by a guard", "[trap.oil]") {
  const std::string most = "force.'trap.oil' = 'pass'\nforce.'base.hit.monster' = 'fail'\n";
  Lonely("6", most).Run("wait; expect hero.hp == 5000");
  Among("6", most + kFails).Run("wait; expect hero.hp == 4988; wait 3; expect hero.hp == 4982");
  Among("6", most + kPasses).Run("wait 3; expect hero.hp == 4997");
}

TEST_CASE("Needles prick, and wards blind", "[trap.chest]") {
  const std::string keys = "hero.items = ['key']\nforce.'trap.chest' = 12\n";
  Play plain = Lonely("12", keys + kFails);
  StandOn(plain, "needle_chest").Run("apply key; expect hero.hp == 4999");
  Play worse = Lonely("33", keys + kFails);
  StandOn(worse, "canon_chest").Run("apply key; expect hero.hp == 4987 and hero.blind == 99");
  Play saved = Lonely("52", keys + kPasses);
  Do(saved, "apply key", "vault_door").Run("expect hero.hp == 4999 and hero.blind == 0");
}

TEST_CASE("The ropes strangle after 2 more actions, unless they are cut or broken",
          "[trap.ropes]") {
  const auto caught = [](const std::string& more) {
    Play play = Lonely("37", kFails + more);
    return Do(play, "open", "area_32_gates").Run("expect roped > 0");
  };
  caught("force.'trap.ropes' = [1, 3, 31]\nhero.items = []")
      .Run("wait; expect hero.hp == 4997; wait; expect game.status == died");
  caught("force.'trap.ropes' = [1, 3, 30]\nhero.items = []")
      .Run("wait; expect roped == 0 and count(locked_door) == 5");
  caught("force.'trap.ropes' = [1, 3, 99]\nhero.items = [{ item = 'dagger', worn = true }]")
      .Run("wait; expect roped == 0");
}

TEST_CASE("A kick avoids neither the ropes nor the gas", "[trap.ropes][trap.gas]") {
  const std::string bursts = kFails +
                             "force.'base.doors:kick' = 'pass'\nforce.'trap.ropes' = [1, 3, "
                             "99]\nforce.'undead.corridor' = 6\nhero.items = []";
  Play temple = Lonely("37", bursts);
  Do(temple, "kick", "area_32_gates").Run("expect roped > 0 and count(locked_door) == 6");
  Play tomb = Lonely("tc", bursts);
  StandAt(tomb, Squares(tomb, "west_seal").Nth(0) + Point(1, 0))
      .Run("kick w; expect hero.aim == -4");
}

TEST_CASE("A herb's gills close, but not the hero's own") {
  Lonely("30", "hero = { items = ['river_herb'], nutrition = 900 }")
      .Run(
          "eat river_herb; wait 49; expect hero.magical_breathing == 1; wait 32; expect "
          "hero.magical_breathing == 0");
  Lonely("30",
         "hero = { items = ['river_herb'], nutrition = 900, properties = ['magical_breathing'] }")
      .Run("eat river_herb; wait 90; expect hero.magical_breathing == 1");
}

TEST_CASE("A potion or wand that works by triggers is not said to do nothing") {
  Play play = Lonely("30", "hero.items = ['potion_of_water_breathing', 'prism_wand']");
  play.Run("quaff potion_of_water_breathing; expect hero.magical_breathing == 1");
  CHECK_FALSE(play.Said("nothing_happens"));
  CHECK_FALSE(play.Run("zap prism_wand n").Said("nothing_happens"));
}

TEST_CASE("A talisman opens the temple, and calms its people until they are attacked",
          "[token.talisman][key.token]") {
  Play play = Among("37", "hero.items = ['talisman']\nforce.'faction.leaders' = 1");
  play.Run(
      "expect canon.hostile == 1; wear talisman; expect canon.peaceful == 1 and cultist.peaceful "
      "== 1");
  const int64_t locked = play.Number("count(locked_door)");
  Face(play, Squares(play, "area_32_gates"));
  CHECK(play.Run("wait; expect key.token").Number("count(locked_door)") == locked - 1);
  Meet(play, "attack", "canon").Run("remove talisman; wear talisman; expect canon.hostile == 1");
}

TEST_CASE("The masks open 65, work its pad, and have their powers once a day", "[token.masks]") {
  Play play = Lonely("65",
                     "hero.items = ['half_mask', 'octopus_mask']\nplace = [{ in = [3, 15, 8, 16], "
                     "monster = 'jackal', frozen = 999 }]");
  CHECK(IsIn(Do(play, "move", "area_65_pad"), "65"));
  Face(play, Squares(play, "area_65_gates"));
  play.Run(
      "wait; expect count(metal_wall) == 3; wear half_mask; expect count(metal_wall) == 2; remove "
      "half_mask; wear octopus_mask; expect hero.telepathy == 1");
  Meet(play, "chat", "jackal").Run("expect jackal.asleep == 1 and forgets == 0");
  Meet(play, "touch", "jackal").Run("expect jackal.tame == 1 and charms == 0");
  CHECK(IsIn(Do(play, "move", "area_65_pad"), "cube"));
  play.Run(
      "wait 100; expect hero.telepathy == 0; wait 1340; expect charms + forgets + mind_reads == 3");
}

TEST_CASE("The gas costs 4 to hit until cured, and in a day two attributes", "[trap.gas]") {
  Play play =
      Lonely("tc", kFails + "hero.items = ['key', 'antidote']\nforce.'undead.corridor' = 6");
  StandAt(play, Squares(play, "seals").Nth(0) + Point(1, 0))
      .Run("apply key w; expect hero.aim == -4");
  Play(play).Run("quaff antidote; expect hero.aim == 0");
  StandAt(play, Squares(play, "area_30").Nth(0))
      .Run("wait 1441; expect hero.strength == 9 and hero.constitution == 9");
}

TEST_CASE("The lid ages the living, and drives those who fail to the crypt", "[trap.lid]") {
  Play passed = Lonely("43", "force = { 'trap.lid' = 'pass', 'key.save' = 20 }");
  StandOn(passed, "lady_coffin")
      .Run(
          "apply lady_coffin; expect age == 8 and hero.aim == -2 and zombie_lady.stance == free; "
          "wait 101; expect hero.aim == 0");
  Play failed = Lonely("43",
                       "force = { 'trap.lid' = 'pass', 'undead.corridor' = 6, 'base.hit.monster' = "
                       "'fail', 'key.save' = [1, 1, 1, 20] }");
  CHECK(IsIn(StandOn(failed, "lady_coffin")
                 .Run("apply lady_coffin; expect age == 24 and compelled == 0 and game.turn > 30"),
             "41"));
}

TEST_CASE("The false tomb fills with acid, until the glass is kicked in", "[trap.acid]") {
  Play play = Lonely("44", "force.'trap.acid' = [4, 4, 2]");
  StandOn(play, "false_goods")
      .Run("pickup false_goods; expect slab.terrain == stone_wall; wait 2; expect hero.hp == 4992");
  CHECK(IsIn(Do(play, "kick", "acid_glass"), "w"));
}

TEST_CASE("The king's pits sweep an intruder to the pool, and the snake follows", "[misc.pits]") {
  Play play = Among("47",
                    "hero.properties = ['magical_breathing']\nforce = { 'faction.leaders' = 1, "
                    "'misc.pits' = 2, 'faction.parley' = 3 }");
  Banish(play, [&](const Monster& monster) {
    return monster.faction != TextId::kNone && play.game().texts[monster.tag] != "king";
  });
  Do(play, "move", "pits")
      .Run("expect here.terrain == water; wait 2; expect count(constrictor) == 1");
}

TEST_CASE("Voices confuse beside the pit, and falling in kills", "[misc.voices]") {
  Play play = Lonely("42", kFails).Run("expect here.terrain == floor");
  Do(play, "move", "brink")
      .Run("wait 9; expect hero.confused == 0; wait; expect hero.confused == 4; wait 5");
  Do(play, "move", "abyss").Run("expect game.status == died");
}

}  // namespace
}  // namespace yendor::test
