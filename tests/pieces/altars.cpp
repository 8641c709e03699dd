// The altar vaults.
#include "pieces/sample.h"

namespace yendor::test {
namespace {

int CountTerrain(Play& play, Terrain terrain) {
  return static_cast<int>(std::ranges::count(play.game().level.terrain.cells, terrain));
}

TEST_CASE("A vault that is drawn for a god holds that god's altar", "[piece.altar.open]") {
  const std::vector<God>& gods = GodsOf(*BuiltInContent());
  REQUIRE(gods.size() == 11);
  for (size_t index = 0; index < gods.size(); ++index) {
    Play play(
        "depth = 11\noptions = { set_pieces = 'on', gods = 'on' "
        "}\n[force]\n'dungeon.bigroom.depth:exists' = 'fail'\n"
        "'piece.roll:vault' = 'fail'\n'piece.roll:altar' = 'pass'\n'piece.roll:god' = " +
        std::to_string(index + 1));
    const Altar& altar = play.game().level.altars.front();
    CHECK((play.game().texts[altar.god] == gods[index].name &&
           altar.alignment == gods[index].alignment));
  }
  Alone("piece.altar.open")
      .Run("expect count(altar) == 1 and count(monsters) == 0 and level.items.count == 0");
}

TEST_CASE("Islands hold 2 to 4 different gods' altars",
          "[piece.altar.islands][part.shrine][part.islet]") {
  CHECK(Over("piece.altar.islands", [](Play& play) {
          std::set<TextId> gods;
          for (const Altar& altar : play.game().level.altars)
            REQUIRE(gods.insert(altar.god).second);
          return gods.size();
        }).Spans(2, 4));
  CHECK(OverValue("piece.altar.islands", "count(lava) + count(water)").distinct() ==
        std::set{0, 8, 16, 24, 32});
  CHECK(FindPiece(*BuiltInContent(), "piece.altar.islands")->replaces.chances == 20);
}

TEST_CASE("Trog's room mostly has a plain knife and skin on its altar", "[piece.altar.trog-room]") {
  const std::string id = "piece.altar.trog-room";
  CHECK((Widths(id).Spans(3, 5) && Heights(id).Spans(3, 5)));
  CHECK(OverValue(id, "count(knife) * count(animal_skin)").mean() == Share(0.75));
  Alone(id, "force.'piece.altar.trog-room' = 1")
      .Run("expect knife.buc == uncursed and knife.enchantment == 0 and distance(knife, _) == 0");
}

TEST_CASE("Trog burns the book at first sight, and the flame lasts 10 turns",
          "[piece.altar.trog-book]") {
  Alone("piece.altar.trog-book").Run("wait 5; expect count(tome) == 1");
  Play play = Within("piece.altar.trog-book", "'")
                  .Run("look; expect count(tome) == 0 and count(flame) > 0");
  play.Run("move e 7; expect hero.hp == 5000; move e; expect hero.hp <= 4998 and hero.hp >= 4988");
  play.Run("wait; expect do.set; expect count(flame) > 0; wait; expect count(flame) == 0");
}

TEST_CASE("Trog's moth waits for the hero, and then enrages through glass",
          "[piece.altar.trog-moth][part.moth-cell]") {
  CHECK(OverValue("piece.altar.trog-moth", "count(monsters) - 1").Spans(2, 6));
  Alone("piece.altar.trog-moth").Run("wait 10; expect fired(base.berserk) == 0");
  Within("piece.altar.trog-moth", "_").Run("wait 2; expect base.berserk");
}

TEST_CASE("The captive wizard burns as the hero nears the altar, for no credit",
          "[piece.altar.trog-cell]") {
  Within("piece.altar.trog-cell", "'")
      .Run("wait 20; expect count(captive) == 1 and captive.fleeing > 0")
      .Run(
          "move e; expect piece.altar.trog-cell; expect count(captive) == 0 and hero.experience == "
          "0")
      .Run("move w; move e; expect not piece.altar.trog-cell");
}

TEST_CASE("Fedhas has a thicket, a garden and four corners",
          "[piece.altar.fedhas-thicket][piece.altar.fedhas-garden][piece.altar.fedhas-corners]") {
  CHECK(Over("piece.altar.fedhas-thicket", [](Play& play) {
          return Count(play, "plant") == 24;
        }).mean() == Share(0.5));
  const std::string garden = "piece.altar.fedhas-garden";
  CHECK((Widths(garden).Spans(11, 11) && Heights(garden).Spans(9, 9)));
  CHECK(OverValue(garden, "count(apple) + count(pear) + count(orange)").Spans(2, 8));
  CHECK(OverValue(garden, "count(oklob_plant)").mean() == Share(0.6 * 1.5));
  Play corners = Within("piece.altar.fedhas-corners", "_").Run("wait 5");
  CHECK(Silhouette(corners.game().caches.occupied) == "#.#/.../#.#");
}

TEST_CASE("The desert sprouts once a turn from first sight, 40 times",
          "[piece.altar.fedhas-desert]") {
  const std::string id = "piece.altar.fedhas-desert";
  Alone(id).Run("wait 5; expect count(monsters) == 0 and count(sand) == 164");
  Within(id, "_").Run(
      "look; expect count(monsters) == 1; wait 11; expect count(monsters) == 11; wait 60; expect "
      "count(monsters) == 40");
  const auto [face, kind] = GENERATE(table<int, std::string>(
      {{85, "plant"}, {86, "oklob_sapling"}, {95, "oklob_sapling"}, {96, "oklob_plant"}}));
  Within(id, "_", "force.'" + id + "' = " + std::to_string(face))
      .Run("look; expect count(" + kind + ") == 1");
}

TEST_CASE("Xom's room is walls, water, traps and things at random", "[piece.altar.xom]") {
  const std::string id = "piece.altar.xom";
  constexpr double kSquaresOfIt = 15 * 9 - 1;
  CHECK(OverValue(id, "count(water)").mean() == Approx(0.15 * kSquaresOfIt).epsilon(0.05));
  CHECK(OverValue(id,
                  "count(red_floor) + count(green_floor) + count(blue_floor) + count(yellow_floor)")
            .mean() == Approx(0.6 * kSquaresOfIt).epsilon(0.05));
  CHECK(OverValue(id, "level.traps.count").mean() == Approx(0.12 * kSquaresOfIt).epsilon(0.05));
  CHECK(OverValue(id, "count(sewer_rat) * count(gnoll)").most() == 0);
  CHECK(OverValue(id, "count(spear_of_chaos) + count(club_of_chaos)").mean() ==
        Approx(0.5 * 4 * 0.25).margin(0.15));
}

TEST_CASE("Elyvilon's pond is mirrored, and all in it are peaceful",
          "[piece.altar.elyvilon-pond]") {
  const std::string id = "piece.altar.elyvilon-pond";
  CHECK(
      (OverValue(id, "count(butterfly)").Spans(2, 6) && OverValue(id, "count(fish)").Spans(1, 4)));
  Play play = Alone(id);
  CHECK(std::ranges::all_of(play.game().level.monsters, &Monster::peaceful));
  CHECK(Silhouette(RegionOf(play, id, "}")) == ".##.##./###.###/......./###.###/.##.##.");
}

TEST_CASE("An angel watches the altars of Zin and the Shining One",
          "[piece.altar.zin][piece.altar.shining-one]") {
  const auto [id, side] =
      GENERATE(table<std::string, int>({{"piece.altar.zin", 3}, {"piece.altar.shining-one", 5}}));
  Play play =
      Within(id, "_", "hero = { patron = 'zin', piety = 150, items = ['wand_of_digging'] }");
  CHECK(Heights(id).Spans(side, side));
  CHECK(play.Run("wait").Said("triggers.says"));
  const int metal = CountTerrain(play, Terrain::kMetalWall);
  play.Run(
      "zap wand_of_digging n; expect angel.hostile == 0; zap wand_of_digging e; expect "
      "angel.hostile == 1");
  CHECK(CountTerrain(play, Terrain::kMetalWall) == metal);
}

TEST_CASE("Vehumet's clouds come every 3 turns, of one kind", "[piece.altar.vehumet-clouds]") {
  const auto [face, kind, other] = GENERATE(table<std::string, std::string, std::string>(
      {{"1", "flame", "frost"}, {"2", "frost", "flame"}}));
  Play play =
      Alone("piece.altar.vehumet-clouds", "force.'piece.altar.vehumet-clouds' = [" + face + ", 4]");
  play.Run("wait 3; expect level.passing.count == 0");
  for (int turn = 0; turn < 10; ++turn)
    play.Run("wait; expect count(" + kind + ") == 4 and count(" + other + ") == 0");
  for (const PassingTerrain& cloud : play.game().level.passing)
    CHECK(Distance(cloud.at, play.game().level.altars[0].at) <= 2);
}

TEST_CASE("Vehumet has a crystal room, Sif Muna a hall, and Jiyva four jellies",
          "[piece.altar.vehumet-crystal][piece.altar.sif-muna][piece.altar.jiyva]") {
  Play crystal = Within("piece.altar.vehumet-crystal", "_");
  CHECK(CountTerrain(crystal, Terrain::kCrystalWall) + CountDoors(crystal) == 9 * 7 - 7 * 5);
  CHECK(std::ranges::count(kSteps, Terrain::kGraniteStatue, [&](Point step) {
          return crystal.game().level.terrain[crystal.game().hero.at + step];
        }) == 1);
  Within("piece.altar.sif-muna", "'")
      .Run("expect count(blue_floor) == 27 and count(granite_statue) == 12 and _.in_sight == 0")
      .Run("move e 15; expect _.in_sight == 1; move e; expect here.god == sif_muna");
  Alone("piece.altar.jiyva").Run("expect count(jelly) == 4 and distance(jelly, _) == 1");
}

TEST_CASE("Killing the hermit pleases Yredelemnul, and opens the glass",
          "[piece.altar.yredelemnul]") {
  const auto [patron, piety] =
      GENERATE(table<std::string, int>({{"yredelemnul", 15 + 1 + 5}, {"xom", 15}}));
  Play play =
      Within("piece.altar.yredelemnul", "h",
             "hero = { level = 30, patron = '" + patron + "' }\nforce.'base.hit.hero' = 'pass'");
  play.game().level.monsters[0].hp = 1;
  play.Run(
      "expect hermit.peaceful == 1; attack hermit; expect piece.altar.yredelemnul; expect "
      "hero.piety == " +
      std::to_string(piety));
  CHECK(CountTerrain(play, Terrain::kGlass) == 7);
}

}  // namespace
}  // namespace yendor::test
