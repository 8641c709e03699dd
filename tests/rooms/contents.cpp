#include <vector>

#include "rooms/staging.h"

namespace yendor::test {
namespace {

// One generated special room.
struct Filled {
  Play play;
  Rectangle floor;
  std::vector<Monster> dwellers;

  Filled(RoomKind kind, const std::string& more, int depth = 20)
      : play(OrdinaryAt(depth, OnlyRolling({kind}) + more)) {
    REQUIRE(level().FindRoom(kind) != nullptr);
    floor = level().FindRoom(kind)->floor;
    for (const Monster& monster : level().monsters) {
      if (floor.Contains(monster.at)) dwellers.push_back(monster);
    }
  }

  const Level& level() { return play.game().level; }
  int size() const { return static_cast<int>(dwellers.size()); }
  int Count(Species species) const {
    return static_cast<int>(std::ranges::count(dwellers, species, &Monster::species));
  }
  int Kings() const {
    return Count(Species::kGnomeKing) + Count(Species::kDwarfKing) + Count(Species::kOgreKing) +
           Count(Species::kElvenking);
  }
  int Boxes() {
    return CountStacks(level(), ItemKind::kBox, floor) +
           CountStacks(level(), ItemKind::kChest, floor);
  }
};

TEST_CASE("Sleepers fill a room but for the row along a door", "[room.fill]") {
  const RoomKind kind = GENERATE(RoomKind::kThrone, RoomKind::kZoo, RoomKind::kBeehive,
                                 RoomKind::kGraveyard, RoomKind::kBarracks);
  Filled room(kind, Seeded(GENERATE(range(0, 4))));
  for (const Monster& monster : room.dwellers) CHECK((monster.asleep && monster.hostile()));

  const BitGrid clear = BitGrid::Of(room.floor) - room.play.game().caches.occupied;
  const Rectangle row{.low = clear.Nth(0), .high = clear.Nth(clear.Count() - 1)};
  CHECK(clear == BitGrid::Of(row));
  const bool runs_across = row.height() == 1 && row.width() == room.floor.width();
  CHECK((runs_across || (row.width() == 1 && row.height() == room.floor.height())));
  bool has_door = false;
  (runs_across ? row.Grown(0, 1) : row.Grown(1, 0)).ForEach([&](Point at) {
    has_door = has_door || (!room.floor.Contains(at) && !kWalls.Has(room.level().terrain[at]));
  });
  CHECK(has_door);
}

TEST_CASE("A court has one chest, and one throne with the king on it", "[room.throne.odds]") {
  const auto [roll, king] = GENERATE(table<int, Species>({{1, Species::kGnomeKing},
                                                          {2, Species::kDwarfKing},
                                                          {3, Species::kOgreKing},
                                                          {4, Species::kElvenking}}));
  Filled court(RoomKind::kThrone, Seeded(roll) + Forcing("room.throne.odds:king", roll));
  CHECK(CountTerrain(court.level(), Terrain::kThrone) == 1);
  CHECK(CountStacks(court.level(), ItemKind::kChest, court.floor) == 1);
  REQUIRE((court.Kings() == 1 && court.Count(king) == 1));
  CHECK(court.level().terrain[std::ranges::find(court.dwellers, king, &Monster::species)->at] ==
        Terrain::kThrone);
}

TEST_CASE("A zoo's gold comes to about 500 x DL, under its beasts", "[room.zoo.odds][room.fill]") {
  const int depth = GENERATE(7, 20);
  const auto gold_with = [&](int roll) {
    Filled zoo(RoomKind::kZoo, Forcing("room.fill:gold", roll), depth);
    CHECK(CountStacks(zoo.level(), ItemKind::kGold, zoo.floor) == zoo.size());
    int gold = 0;
    for (const Item& item : zoo.level().items) {
      gold += zoo.floor.Contains(item.place.at) ? item.count : 0;
    }
    return gold;
  };
  CHECK((gold_with(0) + gold_with(999'999)) / 2 == Approx(500 * depth).epsilon(0.02));
}

TEST_CASE("A hive has bees, one queen and jelly", "[room.beehive.odds][room.fill]") {
  Filled hive(RoomKind::kBeehive, "force.'room.fill:jelly' = 'pass'");
  CHECK(hive.Count(Species::kQueenBee) == 1);
  CHECK(hive.Count(Species::kKillerBee) == hive.size() - 1);
  CHECK(CountStacks(hive.level(), ItemKind::kRoyalJelly, hive.floor) == hive.size());
}

TEST_CASE("A graveyard has the undead and boxes", "[room.graveyard.odds][room.fill]") {
  Filled graves(RoomKind::kGraveyard, "force.'room.fill:coffin' = 'pass'\ngenocided = ['zombie']");
  for (const Monster& monster : graves.dwellers) {
    CHECK(graves.play.game().TypeOf(monster).Is(Trait::kUndead));
  }
  CHECK(graves.Count(Species::kHumanZombie) == 0);
  CHECK(graves.Boxes() == graves.size());
}

TEST_CASE("A squad's ranks follow the percentile", "[room.barracks.odds][room.fill]") {
  const auto [roll, rank] = GENERATE(table<int, Species>({{81, Species::kSergeant},
                                                          {95, Species::kSergeant},
                                                          {96, Species::kLieutenant},
                                                          {99, Species::kLieutenant},
                                                          {100, Species::kCaptain}}));
  Filled squad(RoomKind::kBarracks,
               Forcing("room.fill:rank", roll) + "force.'room.fill:locker' = 'pass'");
  CHECK(squad.Count(rank) == squad.size());
  CHECK(squad.Boxes() == squad.size());
}

TEST_CASE("Only the guide assures a king and officers",
          "[option.room_leaders][room.barracks.odds][room.throne.odds]") {
  const bool assured = GENERATE(true, false);
  const std::string option = assured ? "" : "options.room_leaders = 'nethack'\n";
  const Filled squad(RoomKind::kBarracks, option + Forcing("room.fill:rank", 80));
  CHECK(squad.size() - squad.Count(Species::kSoldier) == (assured ? 2 : 0));
  const Filled captained(RoomKind::kBarracks, option + "force.'room.fill:rank' = [100, 1]");
  CHECK(captained.size() - captained.Count(Species::kSoldier) == 1);
  const Filled court(RoomKind::kThrone, option + "force.'room.throne.odds:led' = 'fail'");
  CHECK(court.Kings() == (assured ? 1 : 0));
}

TEST_CASE("A swamp floods alternate squares of up to 5 rooms", "[room.swamp.odds][room.fill]") {
  Filled swamp(RoomKind::kSwamp, "force.'room.site' = [0, 1, 2, 3, 4, 5]");
  const Level& level = swamp.level();
  CHECK(CountRooms(level, RoomKind::kSwamp) == 5);
  CHECK((swamp.Count(Species::kGiantEel) > 0 && swamp.Count(Species::kShrieker) > 0));
  std::set<int> parities;
  kWholeMap.ForEach([&](Point at) {
    if (level.terrain[at] != Terrain::kWater) return;
    REQUIRE(InRoom(level, at, RoomKind::kSwamp));
    parities.insert((at.x + at.y) % 2);
  });
  CHECK(parities.size() == 1);

  Filled lifeless(RoomKind::kSwamp, "genocided = ['giant_eel', 'shrieker']");
  CHECK(lifeless.size() == 0);
  CHECK(CountTerrain(lifeless.level(), Terrain::kWater) > 0);
}

// The hero is outside a room of this kind, between a troll and a wraith who are both all but dead.
Play BesideRoom(const std::string& kind, const std::string& more = "") {
  return Play(R"(
    map = '''
--------
|T.|...|
|@.'.r.|
|W.|...|
--------
'''
    legend.T = { monster = "troll", hp = 1, frozen = 99 }
    legend.W = { monster = "wraith", hp = 1, frozen = 99 }
    force = { "base.hit.hero" = "pass", "base.corpse:left" = "pass", "base.objects:drop" = "fail" }
    room = [{ at = "r", kind = ")" +
                  kind + "\" }]",
              more);
}

TEST_CASE("A special room announces itself once, from its doorway", "[room.enter]") {
  const std::string kind = GENERATE("throne", "zoo", "beehive", "graveyard", "barracks", "swamp");
  Play play = BesideRoom(kind);
  CHECK(play.Run("move e; expect not room.enter; move e").Said("room.enters_" + kind));
  play.Run("move e; move w 2; move e 2; expect fired(room.enter) == 1");
}

TEST_CASE("A graveyard claims corpses all over its level",
          "[room.graveyard.odds][option.graveyard_corpses]") {
  const auto [kind, more, corpses] = GENERATE(table<std::string, std::string, std::string>({
      {"zoo", "", "TW"},
      {"zoo", "level = 'castle'", "TW"},
      {"graveyard", "", ""},
      {"graveyard", "options.graveyard_corpses = 'nethack'", "T"},
      {"zoo", "options.graveyard_corpses = 'nethack'", "TW"},
      {"zoo", "options.graveyard_corpses = 'nethack'\nlevel = 'castle'", "T"},
  }));
  Play play = BesideRoom(kind, more + "\nforce.'room.graveyard.odds:corpse' = 'pass'");
  play.Run("attack troll; attack wraith");
  CHECK(std::string(play.Number("count(troll_corpse)"), 'T') +
            std::string(play.Number("count(wraith_corpse)"), 'W') ==
        corpses);
}

TEST_CASE("In the real game a kill on the Rogue level leaves nothing",
          "[option.rogue_drops][rogue.limits]") {
  const std::string rogue = "level = 'rogue'\nforce.'base.objects:drop' = 'pass'\n";
  CHECK(BesideRoom("ordinary", rogue).Run("attack troll").game().level.items.size() == 2);
  CHECK(BesideRoom("ordinary", rogue + "options.rogue_drops = 'nethack'")
            .Run("attack troll")
            .game()
            .level.items.empty());
}

}  // namespace
}  // namespace yendor::test
