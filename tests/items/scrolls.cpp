#include "items/room.h"

namespace yendor::test {
namespace {

TEST_CASE("A blind hero cannot read, and a blank scroll is not used up", "[base.scrolls]") {
  Room(R"({item="scroll_of_identify"})", "", "hero.blind = 9")
      .Run(
          "read a; expect base.status; expect game.turn == 1; expect count(scroll_of_identify) == "
          "1");
  Room(R"({item="blank_scroll"})")
      .Run("read a; expect base.scrolls; expect count(blank_scroll) == 1");
}

TEST_CASE("Identify names one item, or all if blessed", "[base.scrolls][base.identify]") {
  const std::string others = R"(, {item="fake_amulet"}, {item="ruby"})";
  Room(R"({item="scroll_of_identify"})" + others)
      .Run("read a; answer b; expect fake_amulet.known == 1; expect ruby.known == 0");
  Room(R"({item="scroll_of_identify", buc="blessed"})" + others)
      .Run("read a; expect fake_amulet.known == 1; expect ruby.known == 1");
}

TEST_CASE("Magic mapping shows the level, but not the Valley", "[base.scrolls]") {
  constexpr std::string_view kScroll = R"({item="scroll_of_magic_mapping"})";
  constexpr std::string_view kFountain = R"({at=[7,1], terrain="fountain"})";
  CHECK_THAT(Room(kScroll, kFountain, "dark = true").Run("read a").HeroView(),
             Catch::Contains("{"));
  CHECK_THAT(Room(kScroll, kFountain, "dark = true\nlevel = 'valley'").Run("read a").HeroView(),
             !Catch::Contains("{"));
}

TEST_CASE("Create monster brings one, or several if cursed", "[base.scrolls]") {
  Room(R"({item="scroll_of_create_monster"})").Run("read a; expect game.level.monsters.count == 1");
  Room(R"({item="scroll_of_create_monster", buc="cursed"})", "", "force.'base.scrolls' = 5")
      .Run("read a; expect game.level.monsters.count == 5");
}

TEST_CASE("A cursed scroll of teleportation changes level", "[base.scrolls][base.teleport]") {
  constexpr std::string_view kControl = R"(hero.properties = ["teleport_control"])";
  Room(R"({item="scroll_of_teleportation"})", "", kControl)
      .Run("read a; expect game.prompt == teleport_where");
  Room(R"({item="scroll_of_teleportation", buc="cursed"})", "", kControl)
      .Run("read a; answer 2; expect hero.depth == 2");
}

TEST_CASE("Enchanting adds 1, d3 or -1", "[base.enchant]") {
  const auto [buc, result] =
      GENERATE(table<std::string, int>({{"uncursed", 1}, {"blessed", 3}, {"cursed", -1}}));
  Play play =
      Room(R"({item="scroll_of_enchant_weapon", buc=")" + buc + R"("}, {item="mace", worn=true})",
           "", "force.'base.enchant:bonus' = 9");
  CHECK(play.Run("read a; expect base.enchant").Number("mace.enchantment") == result);
}

TEST_CASE("Only a weapon above +5, or armor above +3, may burst", "[base.enchant]") {
  constexpr std::string_view kItems = R"(
    {item="scroll_of_enchant_weapon", count=2}, {item="scroll_of_enchant_armor", count=2},
    {item="mace", worn=true, enchantment=5}, {item="helmet", worn=true, enchantment=3})";
  Room(kItems, "", "force.'base.enchant' = 'pass'").Run(R"(
    read a; expect mace.enchantment == 6; read a; expect count(mace) == 0
    read b; expect hero.armor_class == 5; read b; expect hero.armor_class == 10)");
  Room(kItems, "", "force.'base.enchant' = 'fail'")
      .Run("read a; read a; expect mace.enchantment == 7");
}

TEST_CASE("Remove curse frees worn gear, or the pack if blessed", "[base.enchant][base.chained]") {
  const auto [buc, worn_free, pack_free] = GENERATE(table<std::string, bool, bool>(
      {{"uncursed", true, false}, {"blessed", true, true}, {"cursed", false, false}}));
  Play play = Room(R"({item="scroll_of_remove_curse", buc=")" + buc +
                       R"("}, {item="mace", worn=true, buc="cursed"}, {item="axe", buc="cursed"})",
                   "", "hero.chained = true");
  play.Run("read a");
  CHECK((play.Number("mace.cursed") == 0) == worn_free);
  CHECK((play.Number("hero.chained") == 0) == worn_free);
  CHECK((play.Number("axe.cursed") == 0) == pack_free);
}

TEST_CASE("Charging adds one, refills or empties", "[base.charge]") {
  const auto [buc, charges] =
      GENERATE(table<std::string, int>({{"uncursed", 3}, {"blessed", 8}, {"cursed", 0}}));
  Play play = Room(R"({item="scroll_of_charging", buc=")" + buc +
                   R"("}, {item="wand_of_fire", charges=2})");
  CHECK(play.Run("read a; answer b; expect base.charge").Number("wand_of_fire.charges") == charges);
}

TEST_CASE("A second charging destroys a wand of wishing", "[base.charge]") {
  Room(
      R"({item="scroll_of_charging", buc="blessed", count=2}, {item="wand_of_wishing", charges=0})")
      .Run(R"(read a; answer b; expect wand_of_wishing.charges == 3
              read a; answer b; expect count(wand_of_wishing) == 0)");
}

TEST_CASE("The Bell is charged by its own rule", "[invoke.bell.charges]") {
  Room(R"({item="scroll_of_charging"}, {item="bell_of_opening", charges=5})")
      .Run("read a; answer b; expect bell_of_opening.charges == 5");
}

constexpr std::string_view kTwoGnomes = R"(
  {at=[7,1], monster="gnome", asleep=true, items=[{item="ruby"}]},
  {at=[7,3], monster="gnome_lord", asleep=true})";

TEST_CASE("Genocide ends a species, or its class if blessed", "[base.genocide]") {
  Room(R"({item="scroll_of_genocide"})", kTwoGnomes).Run(R"(
    read a; answer G; expect count(gnome) == 1
    answer Gnomes; expect base.genocide; expect count(gnome) == 0; expect count(gnome_lord) == 1
    expect ruby.holder == floor; expect hero.experience == 0)");
  const std::string name = GENERATE("G", "gnome");
  Room(R"({item="scroll_of_genocide", buc="blessed"})", kTwoGnomes)
      .Run("read a; answer " + name + "; expect game.level.monsters.count == 0");
}

TEST_CASE("Genocide reaches levels that the hero has left", "[base.genocide]") {
  Room(R"({item="scroll_of_genocide"})",
       std::string(kTwoGnomes) + R"(, {at="@", terrain="down_stair"})")
      .Run(
          "down; read a; answer gnome; up; expect count(gnome) == 0; expect count(gnome_lord) == "
          "1");
}

TEST_CASE("Cursed genocide summons 4 to 6", "[base.genocide]") {
  const auto [forced, count] = GENERATE(table<std::string, int>({{"0", 4}, {"9", 6}}));
  Play play =
      Room(R"({item="scroll_of_genocide", buc="cursed"})", "", "force.'base.genocide' = " + forced);
  CHECK(play.Run("read a; answer newt").Number("count(newt)") == count);
}

TEST_CASE("Naming an immune monster asks again", "[base.genocide]") {
  Play play = Room(R"({item="scroll_of_genocide"})");
  play.Run("read a");
  for (const std::string name :
       {"Medusa", "balrog", "Angel", "air elemental", "stone golem", "ghost"}) {
    CHECK(play.Run("answer " + name).Said("items.immune"));
  }
  CHECK_THAT(play.ErrorOf("answer wombat"), Catch::Contains("no such monster"));
  play.Run("answer nothing; expect game.prompt == none");
}

TEST_CASE("Nothing saves a hero who ends humans", "[base.genocide]") {
  Room(R"({item="scroll_of_genocide"}, {item="amulet_of_life_saving", worn=true})")
      .Run("read a; answer human; expect game.status == died");
}

}  // namespace
}  // namespace yendor::test
