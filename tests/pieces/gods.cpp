// The named gods, and piety.
#include "content/collection.h"
#include "support/play.h"

namespace yendor::test {
namespace {

constexpr std::string_view kChapel = R"(
map = '''
-------
|.@m..|
|L....|
-------
'''
legend = { m = "floor" }
force = { 'base.hit.hero' = 'pass', 'base.rays' = 'pass' }
hero = { level = 14, hp = 500, gold = 1000 }
)";

// On the patron's altar, with piety 15, beside a monster with 1 hit point.
Play Serving(const std::string& god, const std::string& monster = "'newt'",
             const std::string& items = "", const std::string& more = "") {
  return Play(kChapel,
              "hero.patron = '" + god + "'\nhero.items = [" + items +
                  "]\nplace = [{ at = '@', altar = '" + god +
                  "' }, { at = 'm', tag = 'foe', hp = 1, max_hp = 9, frozen = 99, monster = " +
                  monster + " }]\n" + more);
}

int64_t GainFrom(Play play, std::string_view script) {
  return play.Run(script).Number("hero.piety") - 15;
}

TEST_CASE("A named god's altar is an altar of its alignment to every other rule", "[god.data]") {
  const std::string zin =
      "place = [{ at = '@', altar = 'zin' }]\nhero.items = ['newt_corpse', 'apple', "
      "'bell_of_opening']\n";
  Play(kChapel, zin + "hero.alignment = 'lawful'")
      .Run(
          "offer corpse; expect hero.luck == 1; offer apple; expect god.data; expect count(apple) "
          "== 0")
      .Run("offer bell_of_opening; expect count(bell_of_opening) == 1");
  Play(kChapel, zin + "hero.alignment = 'chaotic'\nforce.'base.altar.convert' = 'pass'")
      .Run("offer corpse; expect here.god == \"\"");
  const auto [name, side] =
      GENERATE(table<std::string, Alignment>({{"shining one", Alignment::kLawful},
                                              {"zin", Alignment::kLawful},
                                              {"elyvilon", Alignment::kLawful},
                                              {"fedhas", Alignment::kNeutral},
                                              {"Sif Muna", Alignment::kNeutral},
                                              {"jiyva", Alignment::kNeutral},
                                              {"trog", Alignment::kChaotic},
                                              {"vehumet", Alignment::kChaotic},
                                              {"xom", Alignment::kChaotic},
                                              {"yredelemnul", Alignment::kChaotic},
                                              {"beogh", Alignment::kChaotic}}));
  CHECK(FindGod(*BuiltInContent(), name)->alignment == side);
}

TEST_CASE("Praying on a co-aligned god's altar makes it sole patron at piety 15", "[god.join]") {
  const std::string altar = "place = [{ at = '@', altar = 'trog' }]\n";
  Play(kChapel, altar + "hero.patron = 'xom'\nhero.piety = 90")
      .Run(
          "pray; expect god.join; expect hero.patron == trog and hero.piety == 15 and hero.luck == "
          "0");
  Play(kChapel, altar + "hero.alignment = 'lawful'")
      .Run("pray; expect not god.join; expect hero.piety == 0");
  Play(kChapel, altar + "hero.patron = 'trog'\nhero.piety = 90")
      .Run("pray; expect not god.join; expect hero.piety == 90");
}

TEST_CASE("Piety stops at 200, buys healing from 100, and at 0 loses the patron", "[god.piety]") {
  Serving("trog", "'newt'", "", "hero.piety = 200").Run("attack foe; expect hero.piety == 200");
  Serving("trog", "'newt'", "'wand_of_opening'", "hero.piety = 10")
      .Run("zap wand_of_opening n; expect hero.piety == 0 and hero.patron == \"\"");
  const std::string hurt = "hero.hp = 9\nhero.max_hp = 500\nhero.piety = ";
  Serving("trog", "'newt'", "", hurt + "100")
      .Run("pray; expect hero.hp == 500 and hero.piety == 50");
  Serving("trog", "'newt'", "", hurt + "99").Run("pray; expect hero.hp < 500 and hero.piety == 99");
}

TEST_CASE("The Shining One likes unholy kills, and dislikes attacks on the peaceful",
          "[god.shining-one]") {
  CHECK(GainFrom(Serving("shining_one", "'wraith'"), "attack foe") == 1);
  CHECK(GainFrom(Serving("shining_one", "'barbed_devil'"), "attack foe") == 1);
  CHECK(GainFrom(Serving("shining_one"), "attack foe") == 0);
  CHECK(GainFrom(Serving("shining_one", "'sheep'"), "attack foe") == -10);
}

TEST_CASE("Zin likes each 100 gold, and dislikes mutation", "[god.zin]") {
  CHECK(GainFrom(Serving("zin"), "offer gold 99") == 0);
  CHECK(GainFrom(Serving("zin"), "offer gold 250; offer gold 50; expect hero.gold == 700") == 3);
  CHECK(GainFrom(Serving("zin", "'newt'", "",
                         "trigger = [{ on = { act = 'wait' }, do = { apply = 'mutation', to = "
                         "'hero', amount = 1 } }]"),
                 "wait") == -10);
}

TEST_CASE("Elyvilon likes healing others, and dislikes killing the peaceful",
          "[god.elyvilon][base.give]") {
  CHECK(GainFrom(Serving("elyvilon", "'newt'", "'potion_of_healing'"),
                 "give potion_of_healing to foe; expect foe.hp >= 7") == 1);
  CHECK(GainFrom(Serving("elyvilon", "'sheep'"), "attack foe") == -10);
  CHECK(GainFrom(Serving("elyvilon"), "attack foe") == 0);
}

TEST_CASE("Fedhas likes corpses, and dislikes killing plants", "[god.fedhas]") {
  CHECK(GainFrom(Serving("fedhas", "'newt'", "'newt_corpse'"), "offer corpse") == 1);
  CHECK(GainFrom(Serving("fedhas", "'plant'"), "attack foe") == -10);
}

TEST_CASE("Sif Muna likes each new book once, and dislikes their destruction", "[god.sif-muna]") {
  const Play reader = Serving("sif_muna", "'newt'", "'spellbook_of_light', 'spellbook_of_healing'");
  CHECK(GainFrom(reader,
                 "read spellbook_of_light; read spellbook_of_light; read spellbook_of_healing") ==
        2);
  CHECK(GainFrom(reader, "throw spellbook_of_light sw") == -10);
}

TEST_CASE("Jiyva likes jellies eating, and dislikes killing them", "[god.jiyva][base.devour]") {
  CHECK(GainFrom(Play(kChapel,
                      "hero.patron = 'jiyva'\nplace = [{ at = 'm', monster = 'jelly' }, { at = "
                      "'m', item = 'dagger' }]"),
                 "wait 3; expect count(dagger) == 0") == 1);
  CHECK(GainFrom(Serving("jiyva", "'jelly'"), "attack foe") == -10);
}

TEST_CASE("Trog likes melee kills and burning books, and Vehumet kills by magic",
          "[god.trog][god.vehumet]") {
  CHECK(GainFrom(Serving("trog"), "attack foe") == 1);
  CHECK(GainFrom(Serving("trog", "'newt'", "'dagger'"), "throw dagger foe") == 0);
  CHECK(GainFrom(Serving("trog", "'newt'", "'spellbook', 'spellbook_of_light'"),
                 "offer spellbook; throw spellbook_of_light sw") == 2);
  CHECK(GainFrom(Serving("trog", "'newt'", "'wand_of_striking'"), "zap wand_of_striking foe") ==
        -10);
  CHECK(GainFrom(Serving("vehumet", "'newt'", "'wand_of_missile'"), "zap wand_of_missile foe") ==
        1);
  CHECK(GainFrom(Serving("vehumet"), "attack foe") == 0);
}

TEST_CASE("Xom likes the hero setting off traps", "[god.xom]") {
  CHECK(GainFrom(Play(kChapel, "hero.patron = 'xom'\nplace = [{ at = 'm', trap = 'dart' }]"),
                 "move e; move w; move e") == 2);
}

TEST_CASE("Yredelemnul likes killing the living, and dislikes holy water", "[god.yredelemnul]") {
  CHECK(GainFrom(Serving("yredelemnul"), "attack foe") == 1);
  CHECK(GainFrom(Serving("yredelemnul", "'wraith'"), "attack foe") == 0);
  const std::string use =
      GENERATE("quaff potion_of_water", "dip apple in potion_of_water", "throw potion_of_water s");
  CHECK(GainFrom(Serving("yredelemnul", "'newt'", "'holy_water', 'apple'"), use) == -10);
  CHECK(GainFrom(Serving("yredelemnul", "'newt'", "'potion_of_water', 'apple'"), use) == 0);
}

TEST_CASE("Beogh likes kills but not those of orcs, and smites from piety 50", "[god.beogh]") {
  CHECK(GainFrom(Serving("beogh"), "attack foe") == 1);
  CHECK(GainFrom(Serving("beogh", "'hill_orc'"), "attack foe") == -10);
  const std::string giant =
      "place = [{ at = [5, 2], monster = 'fire_giant', hp = 100, frozen = 9 }]\nhero.patron = "
      "'beogh'\nhero.piety = ";
  CHECK_THAT(Play(kChapel, giant + "49").ErrorOf("invoke fire_giant"),
             Catch::Contains("lacks the piety"));
  Play(kChapel, giant + "50\nforce.'god.beogh' = 'pass'")
      .Run("invoke fire_giant; expect fire_giant.hp == 82 and hero.piety == 47");
  Play(kChapel, giant + "50\nforce.'god.beogh' = 'fail'")
      .Run("invoke fire_giant; expect fire_giant.hp == 97");
}

}  // namespace
}  // namespace yendor::test
