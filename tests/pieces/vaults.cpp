// The vaults, and the levels that get them.
#include "pieces/sample.h"

namespace yendor::test {
namespace {

std::set<std::string> KindsIn(const std::string& id, const std::string& more = "") {
  std::set<std::string> kinds;
  Over(
      id,
      [&](Play& play) {
        for (const Monster& monster : play.game().level.monsters)
          kinds.insert(play.game().TypeOf(monster).name);
        return 0;
      },
      more, 40);
  return kinds;
}

using Kinds = std::set<std::string>;

TEST_CASE("Vaults keep to their depths and branches", "[piece.depth]") {
  const auto [id, main, mines] =
      GENERATE(table<std::string, std::string, std::string>({{"special.kobold", "7-14", "6+"},
                                                             {"special.orc", "9+", "6+"},
                                                             {"special.beehive", "9-18", "6+"},
                                                             {"special.morgue", "16+", "never"},
                                                             {"special.jelly", "18+", "never"},
                                                             {"special.zoo", "14+", "never"},
                                                             {"cross", "5+", "never"},
                                                             {"bear-den", "2-5", "never"},
                                                             {"insect-den", "3-8", "never"},
                                                             {"simulacra", "8-14", "never"},
                                                             {"farm", "6-14", "never"},
                                                             {"rat-hall", "2-7", "never"},
                                                             {"altar.islands", "2-6", "never"}}));
  CHECK(DepthsOf("piece." + id) == main);
  CHECK(DepthsOf("piece." + id, Branch::kMines) == mines);
  CHECK(DepthsOf("piece." + id, Branch::kGehennom) == (id == "special.morgue" ? "1+" : "never"));
}

TEST_CASE("A level gets a vault 1 time in 5, and at 2 to 12 an altar vault 1 in 4",
          "[piece.roll][option.set_pieces][option.gods]") {
  const auto pieces = [](int depth, int vault, int altar) {
    return Play("depth = " + std::to_string(depth) +
                "\noptions = { set_pieces = 'on', gods = 'on' "
                "}\nforce.'dungeon.bigroom.depth:exists' = 'fail'\n"
                "force.'piece.roll:vault' = " +
                std::to_string(vault) + "\nforce.'piece.roll:altar' = " + std::to_string(altar))
        .Number("level.pieces.count");
  };
  CHECK(pieces(3, 2, 2) == 0);
  CHECK(pieces(3, 1, 2) > 0);
  CHECK(pieces(12, 2, 1) > 0);
  CHECK(pieces(13, 2, 1) == 0);
  CHECK(pieces(1, 1, 1) == 0);
  const std::string lucky =
      "depth = 3\nforce.'piece.roll:vault' = 2\nforce.'piece.roll:altar' = 1\n";
  for (const char* half : {"options.gods = 'on'", "options.set_pieces = 'on'"})
    Play(lucky + half).Run("expect level.pieces.count == 0");
}

TEST_CASE("A special vault is a rectangle with gaps, 60% full of sleepers", "[piece.special]") {
  const std::string id = "piece.special.kobold";
  CHECK((Widths(id).Spans(4, 8) && Heights(id).Spans(3, 5)));
  CHECK(Over(id, [](Play& play) { return CountDoors(play) - Count(play, "doorway"); }).most() == 0);
  CHECK(Over(id, [](Play& play) {
          return std::ranges::count(play.game().level.monsters, true, &Monster::asleep);
        }).mean() == Approx(0.6 * 6 * 4).margin(1));
}

TEST_CASE("Each special vault has its own monsters",
          "[piece.special.kobold][piece.special.orc][piece.special.jelly][piece.special.zoo]") {
  CHECK(KindsIn("piece.special.kobold") == Kinds{"kobold", "large_kobold"});
  CHECK(KindsIn("piece.special.orc", "depth = 14") ==
        Kinds{"hill_orc", "orc_warrior", "orc_priest"});
  CHECK(KindsIn("piece.special.orc", "depth = 15").contains("orc_captain"));
  CHECK(KindsIn("piece.special.jelly") ==
        Kinds{"jelly", "ooze", "brown_ooze", "death_ooze", "azure_jelly", "acid_blob"});
  Kinds zoo{"basilisk",   "fire_drake", "griffon",   "hell_hound",
            "hippogriff", "hydra",      "manticore", "wyvern"};
  CHECK(KindsIn("piece.special.zoo", "depth = 19") == zoo);
  zoo.insert({"red_dragon", "harpy", "sphinx"});
  CHECK(KindsIn("piece.special.zoo", "depth = 20") == zoo);
}

TEST_CASE("A hive has one queen, and a morgue only undead",
          "[piece.special.beehive][piece.special.morgue]") {
  CHECK(OverValue("piece.special.beehive", "count(queen_bee)").Spans(1, 1));
  CHECK(KindsIn("piece.special.beehive") == Kinds{"killer_bee", "queen_bee"});
  const Content& content = *BuiltInContent();
  for (const std::string& kind : KindsIn("piece.special.morgue"))
    CHECK(content[*content.FindSpecies(kind)].Is(Trait::kUndead));
}

TEST_CASE("The cross's guardian is peaceful until the glass is dug through",
          "[piece.cross][part.warden]") {
  Play play = Within("piece.cross", "_",
                     "force.'piece.layout:variant' = 1\nforce.'piece.cross' = 1\nhero.items = "
                     "['wand_of_digging']");
  const Rectangle inside = BoundsOf(RegionOf(play, "piece.cross", "inside"));
  CHECK((inside.width() == 9 && inside.height() == 9 &&
         RegionOf(play, "piece.cross", "inside").Count() == 45));
  play.Run("wait 3; expect angel.hostile == 0; zap wand_of_digging e; expect angel.hostile == 1");
  Kinds gods;
  Over("piece.cross", [&](Play& each) { return gods.insert(each.Word("_.god")).second; });
  CHECK(gods == Kinds{"elyvilon", "shining_one", "zin"});
}

TEST_CASE("The guardian sneers below 50 piety and salutes from 100, once", "[piece.cross]") {
  const auto [patron, piety, words] =
      GENERATE(table<std::string, int, std::string>({{"zin", 49, "devotion"},
                                                     {"elyvilon", 50, ""},
                                                     {"zin", 99, ""},
                                                     {"shining_one", 100, "Well met"},
                                                     {"trog", 10, ""}}));
  Play play = Within("piece.cross", "_",
                     "force.'piece.layout:variant' = 1\nhero.patron = '" + patron +
                         "'\nhero.piety = " + std::to_string(piety));
  CHECK(play.Run("wait").Said("triggers.says") == !words.empty());
  if (!words.empty()) CHECK_THAT(play.HeroEvents().back(), Catch::Contains(words));
  CHECK_FALSE(play.Run("wait 5").Said("triggers.says"));
}

TEST_CASE("One cross in ten holds a duel, and the last blow earns the experience",
          "[piece.cross.duel]") {
  CHECK(OverValue("piece.cross", "count(monsters) - 1").mean() == Approx(0.1).margin(0.06));
  const std::string duel =
      "force.'piece.layout:variant' = 10\nhero = { patron = 'beogh', piety = 200, nutrition = 5000 "
      "}";
  Alone("piece.cross", duel).Run("wait 50; expect champion.stance == free and count(angel) == 2");
  Play play = Within("piece.cross", "_", duel)
                  .Run("wait; expect champion.stance == hunting and rival.stance == hunting");
  Play(play).Run("wait 1500; expect count(angel) == 1 and hero.experience == 0");
  play.game().level.monsters[0].hp = 1;
  play.Run("invoke champion; expect count(champion) == 0 and hero.experience > 0");
}

TEST_CASE("A bear's den has d3 rations and nearly always a bear", "[piece.bear-den]") {
  CHECK(OverValue("piece.bear-den", "count(food_ration)").Spans(1, 3));
  CHECK(OverValue("piece.bear-den", "count(black_bear)").mean() == Approx(0.9).margin(0.06));
}

TEST_CASE("An insect den is a disc of vermin, sometimes with ants or a moth",
          "[piece.insect-den]") {
  const std::string id = "piece.insect-den";
  CHECK(Widths(id).distinct() == std::set{13, 15});
  CHECK(OverValue(id, "count(sewer_rat) + count(worm)").LiesIn(3, 12));
  CHECK(OverValue(id, "count(giant_ant)").distinct() == std::set{0, 2, 3, 4, 5, 6});
  CHECK(OverValue(id, "min(count(giant_ant), 1)").mean() == Share(0.33));
  CHECK(OverValue(id, "count(moth_of_wrath)").mean() == Share(0.2));
}

TEST_CASE("Simulacra are cold undead behind a closed door", "[piece.simulacra]") {
  CHECK(OverValue("piece.simulacra", "count(monsters) * count(closed_door)").Spans(8, 9));
  const Content& content = *BuiltInContent();
  for (const std::string& kind : KindsIn("piece.simulacra")) {
    const SpeciesType& type = content[*content.FindSpecies(kind)];
    CHECK((type.Is(Trait::kUndead) && type.attacks[0].harm == Harm::kCold));
    CHECK(type.hit_dice.count * type.hit_dice.sides == std::max(type.level * 8, 4) / 2);
  }
}

TEST_CASE("A farm lies down a tunnel, with its people and beasts", "[piece.farm]") {
  CHECK((Widths("piece.farm").Spans(9, 15) && Heights("piece.farm").Spans(7, 9)));
  CHECK(OverValue("piece.farm", "count(doorway)").Spans(1, 2));
  CHECK((OverValue("piece.farm", "count(human)").Spans(1, 2) &&
         OverValue("piece.farm", "count(hound)").Spans(1, 2)));
  CHECK(OverValue("piece.farm", "count(sheep)").Spans(3, 9));
  CHECK(OverValue("piece.farm", "min(count(yak), 1)").mean() == Share(0.33));
}

TEST_CASE("A rat hall has 8 to 12 cells, one with gold and something worse", "[piece.rat-hall]") {
  CHECK(OverValue("piece.rat-hall", "count(monsters)", "depth = 4").Spans(8, 12));
  CHECK(OverValue("piece.rat-hall", "count(monsters) - count(sewer_rat)", "depth = 4").Spans(1, 1));
  Play play = Alone("piece.rat-hall", "depth = 4");
  const Level& level = play.game().level;
  CHECK(play.game().TypeOf(level.monsters[0]).difficulty == 6);
  CHECK(
      (level.items[0].kind == ItemKind::kGold && level.items[0].place.at == level.monsters[0].at));
}

}  // namespace
}  // namespace yendor::test
