#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "world/terrain.h"
#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

int CountOnFloor(const Level& level, ItemKind kind, Buc buc) {
  int count = 0;
  for (const Item& item : level.items) {
    if (item.kind == kind && item.buc == buc && InRoom(level, item.place.at, RoomKind::kOrdinary))
      count += item.count;
  }
  return count;
}

TEST_CASE("The vibrating square lies far from the only stair", "[square.place]") {
  for (uint64_t seed = 0; seed < 100; ++seed) {
    const Level level = WithSpecial(seed, Special::kInvocation).level;
    REQUIRE(std::ranges::count(level.traps, TrapKind::kVibratingSquare, &Trap::kind) == 1);
    REQUIRE(CountTerrain(level, Terrain::kDownStair) == 0);
    const Point at = std::ranges::find(level.traps, TrapKind::kVibratingSquare, &Trap::kind)->at;
    const int across = std::abs(at.x - level.exits.front().at.x);
    const int down = std::abs(at.y - level.exits.front().at.y);
    REQUIRE(level.terrain[at] == Terrain::kFloor);
    REQUIRE((at.x >= 7 && at.x <= 73 && at.y >= 6 && at.y <= 16));
    REQUIRE((std::max(across, down) > 11 && across != 0 && down != 0 && across != down));
  }
}

TEST_CASE("Moloch's peaceful high priest has the Amulet", "[temple.priest][win.route]") {
  Play play(R"(level = "sanctum")");
  play.Run(
      "expect high_priest.peaceful == 1; expect high_priest.alignment == moloch; expect "
      "count(amulet_of_yendor) == 1");
  const Level& level = play.game().level;
  const Monster& priest =
      *std::ranges::find(level.monsters, Species::kHighPriest, &Monster::species);
  CHECK(std::ranges::find(level.items, ItemKind::kAmuletOfYendor, &Item::kind)->place ==
        Place::With(priest.id));

  Play(R"(level = "sanctum")", R"(hero.items = ["amulet_of_yendor"])")
      .Run("expect count(amulet_of_yendor) == 1");
}

TEST_CASE("The supplies are there", "[win.supplies]") {
  const Game game = PreparedGame(GENERATE(range(0, 10)));
  const Level supplied = WithLevel(game, game.layout.supplies).level;
  CHECK(CountOnFloor(supplied, ItemKind::kPickAxe, Buc::kUncursed) >= 1);
  CHECK(CountOnFloor(supplied, ItemKind::kRingOfLevitation, Buc::kUncursed) >= 1);
  CHECK(CountOnFloor(supplied, ItemKind::kPotionOfWater, Buc::kBlessed) >= 2);
}

// The initials of the gods from west to east, then of the Riders outside their temples.
std::pair<std::string, std::string> AstralOrders(const Game& game) {
  const Level& level = game.level;
  std::pair<std::string, std::string> orders;
  for (const Altar& altar : level.altars) {
    orders.first += NameOf(altar.alignment)[0];
    const Rectangle outside = level.RoomAt(altar.at)->floor.Grown(2, 2);
    for (const Monster& monster : level.monsters) {
      const bool is_rider = game.TypeOf(monster).Is(Trait::kRider);
      if (is_rider && outside.Contains(monster.at) && orders.second.size() < orders.first.size() &&
          orders.second.find(game.TypeOf(monster).name[0]) == std::string::npos) {
        orders.second += game.TypeOf(monster).name[0];
      }
    }
  }
  return orders;
}

TEST_CASE("The Astral gods and Riders take every order, independently",
          "[astral.shuffle][astral.altars]") {
  std::map<std::string, int> gods;
  std::map<std::string, int> riders;
  std::set<std::pair<std::string, std::string>> pairs;
  constexpr int kSeeds = 240;
  for (uint64_t seed = 0; seed < kSeeds; ++seed) {
    const Game game = WithSpecial(seed, Special::kAstral);
    REQUIRE(std::ranges::count(game.level.monsters, Species::kHighPriest, &Monster::species) == 3);
    const auto orders = AstralOrders(game);
    ++gods[orders.first];
    ++riders[orders.second];
    pairs.insert(orders);
  }
  for (const char* order : {"lnc", "lcn", "nlc", "ncl", "cln", "cnl"})
    CHECK(IsLikely(gods[order], kSeeds, 1, 6));
  for (const char* order : {"dfp", "dpf", "fdp", "fpd", "pdf", "pfd"})
    CHECK(IsLikely(riders[order], kSeeds, 1, 6));
  CHECK(gods.size() + riders.size() == 12);
  CHECK(pairs.size() > 30);
}

TEST_CASE("The Astral orders are numbered as the reference says", "[astral.shuffle]") {
  Play play(R"(
    level = "astral"
    force = { "astral.shuffle:altars" = 4, "astral.shuffle:riders" = 5 })");
  CHECK(AstralOrders(play.game()).first == "ncl");
  CHECK(AstralOrders(play.game()).second == "pdf");
}

}  // namespace
}  // namespace yendor::test
