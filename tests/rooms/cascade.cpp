#include "rooms/staging.h"

namespace yendor::test {
namespace {

constexpr EnumSet<RoomKind> kEveryKind{
    RoomKind::kShop,    RoomKind::kThrone,    RoomKind::kZoo,      RoomKind::kTemple,
    RoomKind::kBeehive, RoomKind::kGraveyard, RoomKind::kBarracks, RoomKind::kSwamp};

// kOrdinary if the level has no special room.
RoomKind SpecialKindOf(Play play) {
  std::set<RoomKind> kinds;
  for (const Room& room : play.game().level.rooms) kinds.insert(room.kind);
  kinds.erase(RoomKind::kOrdinary);
  kinds.erase(RoomKind::kVault);
  REQUIRE(kinds.size() <= 1);
  return kinds.empty() ? RoomKind::kOrdinary : *kinds.begin();
}

// As "1/4", when every roll before it has failed.
std::string OddsInCascade(int depth, const std::string& roll, const std::string& options = "") {
  Game game = OrdinaryAt(depth, options + "\n" + OnlyRolling({})).game();
  game.hero.at = kNowhere;
  EventLog log;
  Trace trace;
  Turn turn(game, log, &trace);
  worldgen::GenerateLevel(turn, game.level.id);
  for (const TracedRoll& traced : trace.rolls) {
    if (traced.roll->name != roll) continue;
    return std::to_string(traced.chances) + "/" + std::to_string(traced.out_of);
  }
  return "never";
}

TEST_CASE("The cascade stops at its first success, in the order of the rules", "[room.cascade]") {
  EnumSet<RoomKind> passing = kEveryKind;
  for (const RoomKind kind :
       {RoomKind::kShop, RoomKind::kThrone, RoomKind::kZoo, RoomKind::kTemple, RoomKind::kBeehive,
        RoomKind::kGraveyard, RoomKind::kBarracks, RoomKind::kSwamp, RoomKind::kOrdinary}) {
    CHECK(SpecialKindOf(OrdinaryAt(20, OnlyRolling(passing))) == kind);
    passing.Remove(kind);
  }
}

TEST_CASE("Only ordinary levels of the main dungeon roll for a special room",
          "[room.cascade][rogue.limits]") {
  const Game game = OrdinaryAt(20, OnlyRolling(kEveryKind)).game();
  for (const LevelId id : {LevelOf(Branch::kQuest, 2), game.layout.specials[Special::kRogue]}) {
    Game fresh = game;
    fresh.hero.at = kNowhere;
    const Level level = WithLevel(fresh, id).level;
    CHECK(CountRooms(level, RoomKind::kOrdinary) == 9);
  }
}

TEST_CASE("Each kind of room has its least depth and its odds",
          "[room.shop.depth][room.throne.odds][room.zoo.odds][room.temple.odds][room.beehive.odds]"
          "[room.graveyard.odds][room.barracks.odds][room.swamp.odds]") {
  const auto [kind, depth, odds] = GENERATE(table<RoomKind, int, std::string>({
      {RoomKind::kShop, 2, "3/2"},
      {RoomKind::kThrone, 5, "1/4"},
      {RoomKind::kZoo, 7, "1/6"},
      {RoomKind::kTemple, 9, "1/5"},
      {RoomKind::kBeehive, 10, "1/5"},
      {RoomKind::kGraveyard, 12, "1/6"},
      {RoomKind::kBarracks, 15, "1/4"},
      {RoomKind::kSwamp, 19, "1/6"},
  }));
  CHECK(SpecialKindOf(OrdinaryAt(depth - 1, OnlyRolling({kind}))) == RoomKind::kOrdinary);
  CHECK(SpecialKindOf(OrdinaryAt(depth, OnlyRolling({kind}))) == kind);
  CHECK(OddsInCascade(depth, std::string("room.") + NameOf(kind) + ".odds") == odds);
}

TEST_CASE("Shops grow rarer, and alone end above Medusa",
          "[room.shop.odds][room.shop.depth][room.cascade]") {
  CHECK(OddsInCascade(12, "room.shop.odds") == "3/12");
  CHECK(SpecialKindOf(OrdinaryAt(24, OnlyRolling(kEveryKind))) == RoomKind::kShop);
  CHECK(SpecialKindOf(OrdinaryAt(26, OnlyRolling(kEveryKind))) == RoomKind::kThrone);
}

TEST_CASE("The real game's throne rooms and zoos are rarer, and its swamps shallower",
          "[option.throne_odds][option.zoo_odds][option.swamp_depth]") {
  CHECK(OddsInCascade(8, "room.throne.odds", "options.throne_odds = 'nethack'") == "1/6");
  CHECK(OddsInCascade(8, "room.zoo.odds", "options.throne_odds = 'nethack'") == "1/6");
  CHECK(OddsInCascade(8, "room.zoo.odds", "options.zoo_odds = 'nethack'") == "1/7");
  CHECK(OddsInCascade(16, "room.swamp.odds") == "never");
  CHECK(OddsInCascade(16, "room.swamp.odds", "options.swamp_depth = 'nethack'") == "1/6");
  CHECK(OddsInCascade(15, "room.swamp.odds", "options.swamp_depth = 'nethack'") == "never");
}

TEST_CASE("A genocide makes the cascade skip a hive or a barracks",
          "[room.beehive.odds][room.barracks.odds][room.cascade]") {
  const std::string rolls =
      OnlyRolling({RoomKind::kBeehive, RoomKind::kBarracks, RoomKind::kSwamp});
  CHECK(SpecialKindOf(OrdinaryAt(20, rolls + "genocided = ['killer_bee']")) == RoomKind::kBarracks);
  CHECK(SpecialKindOf(OrdinaryAt(20, rolls + "genocided = ['killer_bee', 'soldier']")) ==
        RoomKind::kSwamp);
}

int CountDoors(const Level& level, const Room& room) {
  int doors = 0;
  room.floor.Grown(1, 1).ForEach(
      [&](Point at) { doors += room.floor.Contains(at) || kWalls.Has(level.terrain[at]) ? 0 : 1; });
  return doors;
}

TEST_CASE("A shop takes a stairless room with one door, or the level has no special room",
          "[room.site][room.shop.odds]") {
  std::set<bool> outcomes;
  for (int seed = 0; seed < 30; ++seed) {
    const char* const loops = seed % 2 == 0 ? "" : "force.'level.rooms:loop' = 'pass'";
    Play play =
        OrdinaryAt(20, Seeded(seed) + OnlyRolling(kEveryKind) + Forcing("level.rooms", 5) + loops);
    const Level& level = play.game().level;
    const auto is_site = [&](const Room& room) {
      const auto is_inside = [&](const Exit& exit) { return room.floor.Contains(exit.at); };
      return CountDoors(level, room) == 1 && std::ranges::none_of(level.exits, is_inside);
    };
    const bool has_site = std::ranges::any_of(level.rooms, is_site);
    outcomes.insert(has_site);
    REQUIRE(SpecialKindOf(play) == (has_site ? RoomKind::kShop : RoomKind::kOrdinary));
    if (!has_site) continue;
    REQUIRE(is_site(*level.FindRoom(RoomKind::kShop)));
    REQUIRE(level.shops.size() == 1);
    const Terrain door = level.terrain[level.shops.front().door];
    REQUIRE((door == Terrain::kOpenDoor || door == Terrain::kClosedDoor));
  }
  CHECK(outcomes.size() == 2);
}

}  // namespace
}  // namespace yendor::test
