#include <set>
#include <string>

#include "gehennom/tour.h"
#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

template <class Test>
int CountMonsters(const Game& game, Test test) {
  return static_cast<int>(std::ranges::count_if(
      game.level.monsters, [&](const Monster& monster) { return test(game.TypeOf(monster)); }));
}

int CountWith(const Game& game, Trait trait) {
  return CountMonsters(game, [trait](const SpeciesType& type) { return type.Is(trait); });
}

BitGrid InRooms(const Level& level, RoomKind kind) {
  BitGrid squares;
  kWholeMap.ForEach([&](Point at) { squares.Set(at, InRoom(level, at, kind)); });
  return squares;
}

bool NothingCanBeDug(const Level& level) { return (Stone(level) - level.undiggable).empty(); }

TEST_CASE("The Valley's way runs past three graveyards and a temple",
          "[valley.contents][valley.layout]") {
  Play play = Visit("valley", GENERATE(range(0, 3)));
  const Level& level = play.game().level;
  play.Run(
      "expect count(priest) == 1; expect priest.alignment == moloch; expect priest.peaceful == 1");
  CHECK(CountRooms(level, RoomKind::kGraveyard) == 3);
  CHECK(CountRooms(level, RoomKind::kTemple) == 1);
  CHECK(CountWith(play.game(), Trait::kUndead) > 60);
  CHECK(NothingCanBeDug(level));
  CHECK(OnFootFrom(level, ExitOf(level, ExitKind::kUp), InRooms(level, RoomKind::kGraveyard))
            .Has(ExitOf(level, ExitKind::kDown)));
}

TEST_CASE("Magic mapping fails in the Valley, the Sanctum and on Astral", "[valley.layout]") {
  const auto [level, fails] = GENERATE(table<std::string, bool>(
      {{"valley", true}, {"sanctum", true}, {"astral", true}, {"orcus", false}}));
  Play play = Visit(level, 0, "map = '@.'\nhero.items = ['scroll_of_magic_mapping']");
  CHECK(play.Run("read scroll_of_magic_mapping").Said("items.maps") == !fails);
}

TEST_CASE("A keep is the same in every game, and its maze is not", "[lair.fixed]") {
  const Special lair = GENERATE(Special::kAsmodeus, Special::kBaalzebub);
  const Game game = WithSpecial(1, lair);
  const Level& one = game.level;
  const Level other = WithSpecial(2, lair).level;
  const BitGrid keep = one.undiggable - one.landing_from_above;
  const BitGrid floor = SquaresOf(one, kGround);
  CHECK((floor & keep) == (SquaresOf(other, kGround) & keep));
  CHECK(floor != SquaresOf(other, kGround));
  CHECK(keep.Has(First(game, NameOf(lair)).at));
  CHECK(keep.Has(ExitOf(one, ExitKind::kDown)));
  CHECK_FALSE(keep.Has(ExitOf(one, ExitKind::kUp)));
}

TEST_CASE("Juiblex's swamp spans the map, and its dry way crosses his island", "[lair.juiblex]") {
  const Game game = WithSpecial(GENERATE(range(0, 3)), Special::kJuiblex);
  const Level& level = game.level;
  const BitGrid water = SquaresOf(level, {Terrain::kWater});
  CHECK(water.Count() > kColumns * kRows / 3);
  CHECK(CountMonsters(game, [](const SpeciesType& type) {
          return type.symbol == 'j' || type.symbol == 'P';
        }) >= 20);
  const Point up = ExitOf(level, ExitKind::kUp);
  const BitGrid island = BitGrid::Of(Rectangle::Around(First(game, "juiblex").at, 2, 2));
  CHECK(OnFootFrom(level, up) == game.caches.ground);
  CHECK_FALSE(OnFootFrom(level, up, island).Has(ExitOf(level, ExitKind::kDown)));
}

TEST_CASE("Orcus's town has shops with no keepers, and a maze to its left", "[lair.orcus]") {
  const Game game = WithSpecial(GENERATE(range(0, 3)), Special::kOrcus);
  const Level& level = game.level;
  const Monster& orcus = First(game, "orcus");
  CHECK(Holds(game, Place::With(orcus.id), "wand_of_death"));
  CHECK(CountRooms(level, RoomKind::kShop) == 2);
  CHECK(CountRooms(level, RoomKind::kGraveyard) == 1);
  CHECK(std::ranges::count(level.monsters, Species::kShopkeeper, &Monster::species) == 0);
  CHECK((InRooms(level, RoomKind::kShop) & game.caches.littered).Count() >= 20);
  CHECK(level.maze);
  for (const Room& room : level.rooms) CHECK(ExitOf(level, ExitKind::kUp).x < room.floor.low.x);
}

TEST_CASE("Each floor of Vlad's Tower has its treasures", "[vlad.contents][win.route]") {
  const int seed = GENERATE(range(0, 3));
  Play bottom = Visit("vlad_bottom", seed);
  for (const std::string item : {"long_sword", "lock_pick", "elven_cloak", "blindfold"}) {
    bottom.Run("expect count(" + item + ") >= 1");
  }
  Play middle = Visit("vlad_middle", seed);
  for (const std::string item :
       {"amulet_of_life_saving", "amulet_of_strangulation", "water_walking_boots",
        "crystal_plate_mail", "spellbook_of_invisibility"}) {
    middle.Run("expect count(" + item + ") == 1");
  }
  Play top = Visit("vlad_top", seed);
  top.Run("expect count(candelabrum) == 1; expect candelabrum.candles == 0");
  const Monster& vlad = First(top.game(), "vlad");
  CHECK(Holds(top.game(), Place::With(vlad.id), "candelabrum"));
}

TEST_CASE("A relic outlives a bearer who died before its level was made", "[win.route]") {
  Visit("vlad_top", 0, "dead = ['vlad']")
      .Run("expect count(vlad) == 0; expect count(candelabrum) == 1");
  Visit("wizard_top", 0, "dead = ['wizard']").Run("expect count(book_of_the_dead) == 1");
}

TEST_CASE("A relic that the hero has is not made again", "[win.route]") {
  const auto [level, relic] =
      GENERATE(table<std::string, std::string>({{"vlad_top", "candelabrum"},
                                                {"wizard_top", "book_of_the_dead"},
                                                {"sanctum", "amulet_of_yendor"}}));
  Visit(level, 0, "hero.items = ['" + relic + "']").Run("expect count(" + relic + ") == 1");
}

TEST_CASE("A relic dropped over water washes ashore", "[win.route]") {
  const std::string relic =
      GENERATE("bell_of_opening", "candelabrum", "book_of_the_dead", "amulet_of_yendor");
  Play("map = '@}}'\nhero.levitating = 50\nhero.items = ['dagger', '" + relic + "']")
      .Run("move e 2; drop dagger; expect dagger.x == 2")
      .Run("drop " + relic + "; expect win.route; expect " + relic + ".x == 0");
}

TEST_CASE("The Sanctum's temple hides one door behind a ring of fire",
          "[sanctum.contents][sanctum.layout][win.route]") {
  const Game game = WithSpecial(GENERATE(range(0, 4)), Special::kSanctum);
  const Level& level = game.level;
  const Monster& high_priest = First(game, "high_priest");
  CHECK(Holds(game, Place::With(high_priest.id), "amulet_of_yendor"));
  CHECK(std::ranges::count_if(level.monsters, [](const Monster& monster) {
          return monster.species == Species::kPriest && monster.hostile() &&
                 monster.alignment == Alignment::kMoloch;
        }) == 9);
  CHECK(CountWith(game, Trait::kDemon) == 5);
  CHECK(CountRooms(level, RoomKind::kGraveyard) == 1);
  CHECK(NothingCanBeDug(level));

  const Point up = ExitOf(level, ExitKind::kUp);
  const BitGrid secret_doors = SquaresOf(level, {Terrain::kSecretDoor});
  BitGrid fire;
  for (const Trap& trap : level.traps) fire.Set(trap.at, trap.kind == TrapKind::kFireTrap);
  CHECK(secret_doors.Count() == 1);
  CHECK(OnFootFrom(level, up).Has(high_priest.at));
  CHECK_FALSE(OnFootFrom(level, up, secret_doors).Has(high_priest.at));
  CHECK_FALSE(OnFootFrom(level, up, fire).Has(high_priest.at));
}

TEST_CASE("The ladder to Vlad lies in the maze of any special level that has it",
          "[place.branch]") {
  std::set<Special> hosts;
  for (uint64_t seed = 0; seed < 120; ++seed) {
    const Game start = PreparedGame(seed);
    const LevelId entrance = start.layout.branches[Branch::kVlad].entrance;
    if (start.layout.SpecialAt(entrance) == Special::kNone) continue;
    const Level level = WithLevel(start, entrance).level;
    hosts.insert(level.special);
    const auto ladder = std::ranges::find(level.exits, LevelOf(Branch::kVlad, 1), &Exit::to);
    REQUIRE(ladder != level.exits.end());
    REQUIRE(level.landing_from_above.Has(ladder->at));
    REQUIRE(OnFootFrom(level, ExitOf(level, ExitKind::kUp)).Has(ladder->at));
  }
  CHECK(hosts == std::set{Special::kBaalzebub, Special::kOrcus, Special::kWizardTop,
                          Special::kWizardMiddle, Special::kWizardBottom});
}

TEST_CASE("A keep that comes from bones gains the ladder to Vlad in its maze",
          "[place.branch][bones.rebase]") {
  const std::string layout = "level = 'baalzebub'\nforce.'dungeon.baalzebub.depth' = 13\n";
  const Play dead = Play(layout, R"(
    hero.stoning = 1
    force = { "bones.odds" = "pass", "dungeon.vlad.entry" = 18 })")
                        .Run("wait 3");
  Play play =
      Play::WithBones(dead.Bones(), layout + "seed = " + std::to_string(GENERATE(range(1, 9))),
                      "force = { 'bones.load' = 'pass', 'dungeon.vlad.entry' = 13 }");
  const Level& level = play.game().level;
  const auto ladder = std::ranges::find(level.exits, LevelOf(Branch::kVlad, 1), &Exit::to);
  REQUIRE(level.from_bones);
  REQUIRE(ladder != level.exits.end());
  CHECK(level.landing_from_above.Has(ladder->at));
}

}  // namespace
}  // namespace yendor::test
