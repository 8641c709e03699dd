#include <map>
#include <set>
#include <string>

#include "town/census.h"
#include "world/creatures.h"
#include "world/table.h"

namespace yendor::test {
namespace {

constexpr int kTownsSampled = 150;

const std::vector<Game>& Towns() {
  static const std::vector<Game> towns = [] {
    std::vector<Game> games;
    games.reserve(kTownsSampled);
    for (int seed = 0; seed < kTownsSampled; ++seed) {
      games.push_back(WithSpecial(seed, Special::kMinetown));
    }
    return games;
  }();
  return towns;
}

bool IsPondTown(const Level& level) { return CountTerrain(level, Terrain::kWater) > 0; }

// The wax candles that its candle shop has for sale in stacks of at least 7.
int CandlesOnSale(const Level& level) {
  int candles = 0;
  for (const Item& item : level.items) {
    if (item.kind != ItemKind::kWaxCandle || item.count < 7 || item.shop == 0) continue;
    if (level.rooms[item.shop - 1].shop == Trade::kCandle) candles += item.count;
  }
  return candles;
}

}  // namespace

TEST_CASE("Mine Town has two maps, a candle shop, and three more at 90%", "[town.contents]") {
  int ponds = 0;
  std::map<Trade, int> trades;
  for (const Game& town : Towns()) {
    ponds += IsPondTown(town.level) ? 1 : 0;
    for (const Shop& shop : town.level.shops) {
      ++trades[town.level.rooms[shop.room - 1].shop];
      REQUIRE(town.level.terrain[shop.door] == Terrain::kClosedDoor);
    }
  }
  CHECK(IsLikely(ponds, kTownsSampled, 1, 2));
  CHECK(trades.size() == 4);
  CHECK(trades[Trade::kCandle] == kTownsSampled);
  for (const Trade trade : {Trade::kTool, Trade::kFood, Trade::kGeneral}) {
    CHECK(IsLikely(trades[trade], kTownsSampled, 9, 10));
    CHECK(trades[trade] < kTownsSampled);
  }
}

TEST_CASE("The town is lit, and its stairs lie in dark rooms on either side", "[town.contents]") {
  int eastern_up_stairs = 0;
  std::set<int> stair_squares;
  for (const Game& town : Towns()) {
    const Level& level = town.level;
    REQUIRE(level.exits.size() == 2);
    const Point up = std::ranges::find(level.exits, ExitKind::kUp, &Exit::kind)->at;
    const Point down = std::ranges::find(level.exits, ExitKind::kDown, &Exit::kind)->at;
    REQUIRE(std::min(up.x, down.x) < 15);
    REQUIRE(std::max(up.x, down.x) > 65);
    REQUIRE_FALSE((level.lit.Has(up) || level.lit.Has(down)));
    eastern_up_stairs += up.x > down.x ? 1 : 0;
    stair_squares.insert(up.y * kColumns + up.x);

    const BitGrid walkable = WalkableFrom(level, up);
    REQUIRE((walkable.Has(down) && walkable.Has(level.altars.at(0).at)));
    for (const Shop& shop : level.shops) {
      REQUIRE((walkable.Has(shop.post) && level.lit.Has(shop.post) && level.lit.Has(shop.door)));
    }
  }
  CHECK(IsLikely(eastern_up_stairs, kTownsSampled, 1, 2));
  CHECK(stair_squares.size() > kTownsSampled / 2);
}

TEST_CASE("A peaceful watch of five walks the streets", "[town.contents][town.extra]") {
  for (const Game& town : Towns()) {
    std::vector<Monster> watch = MonstersOf(town.level, Species::kWatchman);
    REQUIRE(watch.size() == 4);
    REQUIRE(MonstersOf(town.level, Species::kWatchCaptain).size() == 1);
    watch.push_back(MonstersOf(town.level, Species::kWatchCaptain)[0]);
    for (const Monster& member : watch) {
      REQUIRE((member.peaceful() && !IsIn(town.level, member.at, RoomKind::kShop)));
    }
  }
}

TEST_CASE("The town has two fountains, and a temple to any of the gods", "[town.extra]") {
  std::map<Alignment, int> gods;
  for (const Game& town : Towns()) {
    const Level& level = town.level;
    REQUIRE(CountTerrain(level, Terrain::kFountain) == 2);
    REQUIRE(level.altars.size() == 1);
    REQUIRE(IsIn(level, level.altars[0].at, RoomKind::kTemple));
    REQUIRE(MonstersOf(level, Species::kPriest).at(0).alignment == level.altars[0].alignment);
    ++gods[level.altars[0].alignment];
  }
  for (const Alignment god : kThreeAlignments) CHECK(IsLikely(gods[god], kTownsSampled, 1, 3));
}

TEST_CASE("The candle shop sells only lights, with seven candles among them", "[win.supplies]") {
  for (const Game& town : Towns()) {
    REQUIRE(CandlesOnSale(town.level) >= 7);
    for (const Item& item : town.level.items) {
      if (item.shop == 0 || town.level.rooms[item.shop - 1].shop != Trade::kCandle) continue;
      REQUIRE(town.TypeOf(item).fuel > 0);
    }
  }
}

TEST_CASE("A town from bones has seven candles, whatever became of its shop", "[win.supplies]") {
  const std::string town = R"(
    level = "minetown"
    force = { "bones.odds" = "pass", "bones.load" = "pass" }
    hero.items = [{ item = "amulet_of_strangulation" }]
  )";
  Play dead(town);
  Game& game = dead.game();
  EventLog log;
  Turn turn(game, log);
  for (Item& item : game.level.items) {
    if (item.kind == ItemKind::kWaxCandle) item.count = 1;
  }
  const bool keeper_lives = GENERATE(true, false);
  for (Monster& monster : game.level.monsters) {
    if (!keeper_lives && monster.species == Species::kShopkeeper) {
      RemoveMonster(turn, world::kShop, monster);
    }
  }
  dead.Run("wear amulet; wait 9; expect game.status == died");

  Play found = Play::WithBones(dead.Bones(), town, "seed = 1");
  const Level& level = found.game().level;
  REQUIRE(level.from_bones);
  CHECK((CandlesOnSale(level) >= 7) == keeper_lives);
  CHECK(std::ranges::any_of(level.items, [&](const Item& item) {
    return item.kind == ItemKind::kWaxCandle && item.count >= 7 &&
           IsIn(level, item.place.at, RoomKind::kShop);
  }));
}

}  // namespace yendor::test
