// Sweeps over ordinary levels. One sample, made once, serves every test here.
#include <algorithm>
#include <vector>

#include "audit/audit.h"
#include "world/geography.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

constexpr int kLevelSeeds = 400;

// Each seed gives an ordinary level of the main dungeon, at a depth from 1 to 19.
const std::vector<Game>& Sample() {
  static const std::vector<Game> kGames = [] {
    std::vector<Game> games;
    for (int seed = 0; seed < kLevelSeeds; ++seed) {
      const Game game = PreparedGame(seed);
      LevelId id = LevelOf(Branch::kMain, 1 + seed % 19);
      while (game.layout.SpecialAt(id) != Special::kNone) --id.number;
      games.push_back(WithLevel(game, id));
    }
    return games;
  }();
  return kGames;
}

template <class Count>
int64_t SumOverSample(Count count) {
  int64_t sum = 0;
  for (const Game& game : Sample()) sum += count(game);
  return sum;
}

int64_t PlainRoomsInSample() {
  return SumOverSample(
      [](const Game& game) { return CountRooms(game.level, RoomKind::kOrdinary); });
}

int64_t TerrainInSample(Terrain terrain) {
  return SumOverSample([&](const Game& game) { return CountTerrain(game.level, terrain); });
}

bool IsWayThrough(Terrain terrain) {
  return terrain != Terrain::kRock && terrain != Terrain::kWater && !kWalls.Has(terrain);
}

// Through any door, diagonally only between floor squares, and onto a trap but never across one.
Grid<bool> Walkable(const Level& level, Point start) {
  const auto is_inside = [&](Point at) {
    return level.RoomAt(at) != nullptr && level.RoomAt(at)->floor.Contains(at);
  };
  Grid<bool> reached;
  reached[start] = true;
  for (std::vector<Point> open{start}; !open.empty();) {
    const Point from = open.back();
    open.pop_back();
    for (const Point step : kSteps) {
      const Point to = from + step;
      const Terrain terrain = level.TerrainAt(to);
      if (!IsWayThrough(terrain) || reached[to]) continue;
      if (step.x != 0 && step.y != 0 && !(is_inside(from) && is_inside(to))) continue;
      reached[to] = true;
      const Trap* trap = level.TrapAt(to);
      if (trap == nullptr || trap->kind == TrapKind::kVibratingSquare) open.push_back(to);
    }
  }
  return reached;
}

// Every square that is not stone or water can be walked to, except in a vault.
bool IsConnected(const Level& level) {
  Point start = level.rooms.front().floor.low;
  while (level.TrapAt(start) != nullptr || !IsWayThrough(level.terrain[start])) ++start.x;
  const Grid<bool> reached = Walkable(level, start);
  bool connected = true;
  kWholeMap.ForEach([&](Point at) {
    const bool open = IsWayThrough(level.terrain[at]);
    connected = connected && reached[at] == (open && !InRoom(level, at, RoomKind::kVault));
  });
  return connected;
}

void CheckExits(const Game& game) {
  const Level& level = game.level;
  const std::vector<Exit> wanted = ExitsWanted(game, level.id);
  REQUIRE(level.exits.size() == wanted.size());
  std::set<const Room*> rooms;
  for (size_t index = 0; index < wanted.size(); ++index) {
    const Exit& exit = level.exits[index];
    REQUIRE((exit.kind == wanted[index].kind && exit.to == wanted[index].to));
    REQUIRE(rooms.insert(level.RoomAt(exit.at)).second);
    REQUIRE(InRoom(level, exit.at,
                   exit.to.branch == Branch::kLudios ? RoomKind::kVault : RoomKind::kOrdinary));
    REQUIRE((level.TrapAt(exit.at) != nullptr) == (exit.kind == ExitKind::kPortal));
    REQUIRE_FALSE(game.caches.boulders.Has(exit.at));
  }
}

TEST_CASE("A level has 5 to 9 rooms, all joined, with each exit in its own",
          "[level.rooms][win.connected][room.site][ludios.portal]") {
  std::set<int> counts;
  for (const Game& game : Sample()) {
    CAPTURE(game.seed);
    counts.insert(static_cast<int>(game.level.rooms.size()) -
                  CountRooms(game.level, RoomKind::kVault));
    REQUIRE(IsConnected(game.level));
    CheckExits(game);
  }
  CHECK(counts == Through(5, 9));
}

TEST_CASE("Every level of a whole dungeon passes the audits", "[level.kind]") {
  const Game start = PreparedGame(GENERATE(3, 4));
  for (const Branch branch : AllOf<Branch>()) {
    for (int number = 1; number <= start.layout.branches[branch].length; ++number) {
      CAPTURE(NameOf(branch), number);
      Game game = WithLevel(start, LevelOf(branch, number));
      game.hero.quest = QuestStage::kAdmitted;
      game.hero.at = SafeSquares(game).Nth(0);
      const std::optional<Violation> violation = AuditState(game);
      REQUIRE((violation ? violation->detail : "") == std::string());
    }
  }
}

TEST_CASE("A portal never bars a door", "[win.connected]") {
  for (uint64_t seed = 0; seed < 100; ++seed) {
    const Game game = PreparedGame(seed);
    const LevelId id = game.layout.branches[Branch::kQuest].entrance;
    if (game.layout.SpecialAt(id) == Special::kBigroom) continue;
    REQUIRE(IsConnected(WithLevel(game, id).level));
  }
}

TEST_CASE("Rolls forced to either end still give a connected level",
          "[level.rooms][win.connected]") {
  const std::string end = GENERATE("\"pass\"", "\"fail\"");
  std::string scenario = "depth = 12\n[force]\n\"level.rooms\" = 9\n\"vault.odds\" = \"pass\"\n";
  for (const char* roll :
       {"level.rooms:shape", "level.rooms:room", "level.rooms:loop", "base.map:square",
        "level.room.contents:trap", "level.room.contents:object", "level.room.contents:more",
        "vault.teleporter.odds"}) {
    scenario += std::string("\"") + roll + "\" = " + end + "\n";
  }
  CHECK(IsConnected(Play(scenario).game().level));
}

TEST_CASE("Play changes what a level holds, but never its terrain",
          "[level.rooms][level.room.contents]") {
  const LevelId id = LevelOf(Branch::kMain, 3);
  const Level fresh = WithLevel(PreparedGame(7), id).level;

  Play play(R"(
    seed = 7
    hero = { level = 20, items = ["amulet_of_yendor"] })");
  Game played = play.Run("search 3").game();
  played.hero.at = kNowhere;
  const Level late = WithLevel(played, id).level;
  CHECK(late.terrain == fresh.terrain);
  CHECK(late.lit == fresh.lit);
  for (const Room& room : late.rooms) {
    const auto is_inside = [&](const Monster& monster) { return room.floor.Contains(monster.at); };
    CHECK(std::ranges::any_of(late.monsters, is_inside) == (room.kind != RoomKind::kVault));
  }
}

TEST_CASE("Reseeding redraws a level's map but not whether it has a vault", "[vault.odds]") {
  for (int index = 0; index < 20; ++index) {
    const Level& level = Sample()[index].level;
    Game game = PreparedGame(index);
    Reseed(game, 999);
    const Level redrawn = WithLevel(game, level.id).level;
    CHECK_FALSE(redrawn.terrain == level.terrain);
    CHECK(CountRooms(redrawn, RoomKind::kVault) == CountRooms(level, RoomKind::kVault));
  }
}

TEST_CASE("Doors come in their proportions", "[level.rooms][base.doors]") {
  // Shops and closets have doors of their own kinds.
  const auto doors = [](Terrain terrain) {
    return SumOverSample([&](const Game& game) {
      const Level& level = game.level;
      const bool has_closet = std::ranges::any_of(level.traps, &Trap::into_vault);
      return has_closet || !level.shops.empty() ? 0 : CountTerrain(level, terrain);
    });
  };
  const int64_t secret = doors(Terrain::kSecretDoor);
  const int64_t bare = doors(Terrain::kDoorway);
  const int64_t open = doors(Terrain::kOpenDoor);
  const int64_t locked = doors(Terrain::kLockedDoor);
  const int64_t shut = locked + doors(Terrain::kClosedDoor);
  CHECK(IsLikely(secret, secret + bare + open + shut, 1, 8));
  CHECK(IsLikely(bare, bare + open + shut, 2, 3));
  CHECK(IsLikely(open, open + shut, 1, 5));
  CHECK(IsLikely(locked, shut, 1, 6));
}

TEST_CASE("A room is lit if d(depth+1) is under 11", "[base.sight]") {
  const auto lit_squares = [](const char* depth, const char* roll) {
    return Play(std::string("depth = ") + depth + "\nforce = { \"vault.odds\" = \"fail\", " +
                "\"base.sight\" = " + roll + " }")
        .game()
        .level.lit.Count();
  };
  CHECK(lit_squares("9", "11") > 0);
  CHECK(lit_squares("10", "10") > 0);
  CHECK(lit_squares("10", "11") == 0);
}

TEST_CASE("Plain rooms are furnished at their odds", "[level.room.contents]") {
  const auto rooms_with = [](ItemKind kind) {
    return SumOverSample([kind](const Game& game) {
      return std::ranges::count_if(game.level.items, [&](const Item& item) {
        return item.kind == kind && InRoom(game.level, item.place.at, RoomKind::kOrdinary);
      });
    });
  };
  const int64_t rooms = PlainRoomsInSample();
  const int64_t temples =
      SumOverSample([](const Game& game) { return CountRooms(game.level, RoomKind::kTemple); });
  const int64_t inhabited = SumOverSample([](const Game& game) {
    return std::ranges::count_if(game.level.rooms, [&](const Room& room) {
      return room.kind == RoomKind::kOrdinary &&
             std::ranges::any_of(game.level.monsters, [&](const Monster& monster) {
               return room.floor.Contains(monster.at);
             });
    });
  });
  CHECK(IsLikely(inhabited, rooms, 1, 3));
  CHECK(IsLikely(rooms_with(ItemKind::kGold), rooms, 1, 3));
  CHECK(IsLikely(rooms_with(ItemKind::kStatue), rooms, 1, 20));
  CHECK(IsLikely(TerrainInSample(Terrain::kFountain), rooms, 1, 10));
  CHECK(IsLikely(TerrainInSample(Terrain::kAltar) - temples, rooms, 1, 60));
}

TEST_CASE("Boxes hold up to 3 things, chests up to 5, and most are locked",
          "[level.room.contents][base.containers]") {
  std::set<int> in_boxes;
  std::set<int> in_chests;
  int boxes = 0;
  int locked = 0;
  for (const Game& game : Sample()) {
    for (const Item& box : game.level.items) {
      if (box.kind != ItemKind::kBox && box.kind != ItemKind::kChest) continue;
      if (InRoom(game.level, box.place.at, RoomKind::kShop)) continue;
      const auto held = std::ranges::count(game.level.items, Place::In(box.id), &Item::place);
      (box.kind == ItemKind::kBox ? in_boxes : in_chests).insert(static_cast<int>(held));
      ++boxes;
      locked += box.locked ? 1 : 0;
    }
  }
  CHECK(in_boxes == Through(0, 3));
  CHECK(in_chests == Through(0, 5));
  CHECK(IsLikely(locked, boxes, 4, 5));
}

TEST_CASE("Worse traps come deeper, and fire only in Gehennom",
          "[level.room.contents][base.traps]") {
  const auto kinds_at = [](const std::string& where) {
    const std::string kinds =
        "\"level.room.contents:trap_kind\" = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]";
    Play play(where + "\n[force]\n\"level.room.contents:trap\" = \"pass\"\n\"level.rooms\" = 9\n" +
              "\"level.maze.contents:traps\" = 12\n\"dungeon.oracle.depth\" = 9\n" + kinds);
    std::set<TrapKind> found;
    for (const Trap& trap : play.game().level.traps) found.insert(trap.kind);
    return found;
  };
  std::set expected{TrapKind::kArrowTrap,   TrapKind::kDartTrap, TrapKind::kRockTrap,
                    TrapKind::kPit,         TrapKind::kBearTrap, TrapKind::kTrapdoor,
                    TrapKind::kTeleportTrap};
  CHECK(kinds_at("depth = 1") == expected);
  expected.insert(TrapKind::kSleepGasTrap);
  CHECK(kinds_at("depth = 2") == expected);
  CHECK(kinds_at("depth = 4") == expected);
  expected.insert({TrapKind::kLevelTeleportTrap, TrapKind::kSpikedPit});
  CHECK(kinds_at("depth = 5") == expected);
  expected.insert(TrapKind::kLandMine);
  CHECK(kinds_at("depth = 6") == expected);
  // A special level has none that would carry the hero away.
  const std::set<TrapKind> infernal = kinds_at("level = \"invocation\"");
  CHECK(infernal.contains(TrapKind::kFireTrap));
  CHECK_FALSE(infernal.contains(TrapKind::kTrapdoor));
}

TEST_CASE("Half the levels have one sealed vault of gold",
          "[vault.room][vault.shape][vault.odds]") {
  int vaults = 0;
  for (const Game& game : Sample()) {
    const Level& level = game.level;
    const Room* vault = level.FindRoom(RoomKind::kVault);
    if (vault == nullptr) continue;
    ++vaults;
    REQUIRE(CountRooms(level, RoomKind::kVault) == 1);
    REQUIRE((vault->floor.width() == 2 && vault->floor.height() == 2));
    vault->floor.Grown(1, 1).ForEach([&](Point at) {
      REQUIRE(kWalls.Has(level.terrain[at]) == !vault->floor.Contains(at));
      REQUIRE(game.caches.littered.Has(at) == vault->floor.Contains(at));
    });
  }
  CHECK(IsLikely(vaults, kLevelSeeds, 1, 2));
}

TEST_CASE("A vault square holds 50 + d(100 x depth) gold", "[vault.odds]") {
  const char* scenario = R"(
    depth = 3
    [force]
    "vault.odds" = "pass"
    "vault.odds:gold" = 0
    "level.room.contents:gold" = "fail"
    "room.shop.odds" = "fail")";
  CHECK(Play(scenario).Number("count(gold)") == int64_t{4} * 51);
  CHECK(Play(scenario, R"(force = { "vault.odds:gold" = 9999 })").Number("count(gold)") ==
        int64_t{4} * 350);
}

TEST_CASE("A third of vaults have a teleporter in a hidden closet",
          "[vault.teleporter][vault.teleporter.odds]") {
  int closets = 0;
  for (const Game& game : Sample()) {
    const Level& level = game.level;
    for (const Trap& trap : level.traps) {
      if (!trap.into_vault) continue;
      ++closets;
      REQUIRE(level.FindRoom(RoomKind::kVault) != nullptr);
      REQUIRE(std::ranges::count(kSteps, Terrain::kSecretDoor,
                                 [&](Point step) { return level.TerrainAt(trap.at + step); }) == 1);
      REQUIRE((BitGrid::Of(Rectangle::Around(trap.at, 1, 1)) & game.caches.ground).Count() == 1);
    }
  }
  CHECK(IsLikely(closets, SumOverSample([](const Game& game) {
                   return CountRooms(game.level, RoomKind::kVault);
                 }),
                 1, 3));
}

TEST_CASE("The teleporter leads into the vault once", "[vault.room][vault.teleporter]") {
  Play(R"(
    map = '''
----  ----
|@t|  |v.|
----  |..|
      ----
'''
    room = [{ kind = "vault", at = "v" }]
    place = [{ at = "t", trap = "teleport_trap", into_vault = true }])")
      .Run(
          "move e; expect vault.teleporter; expect vault.room; expect hero.x > 6; expect "
          "count(teleport_trap) == 0");
}

TEST_CASE("Temples occur from depth 9, and only a temple has a priest",
          "[room.temple.odds][temple.priest]") {
  std::set<Alignment> gods;
  for (const Game& game : Sample()) {
    const Level& level = game.level;
    const int here = CountRooms(level, RoomKind::kTemple);
    REQUIRE(here <= (game.depth() >= 9 ? 1 : 0));
    REQUIRE(std::ranges::count(level.monsters, Species::kPriest, &Monster::species) == here);
    if (here == 0) continue;
    const Monster& priest = *std::ranges::find(level.monsters, Species::kPriest, &Monster::species);
    REQUIRE((priest.peaceful() && priest.ministry.home == level.id));
    REQUIRE(InRoom(level, priest.at, RoomKind::kTemple));
    REQUIRE(level.RoomAt(priest.ministry.altar) == level.RoomAt(priest.at));
    REQUIRE(level.AltarAt(priest.ministry.altar)->alignment == priest.alignment);
    gods.insert(priest.alignment);
  }
  CHECK(gods.size() == 3);
}

}  // namespace
}  // namespace yendor::test
