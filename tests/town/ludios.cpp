#include <set>
#include <string>

#include "town/census.h"

namespace yendor::test {
namespace {

constexpr int kTreasurySquares = 55;

Game Fort(int seed, const std::string& ruleset = "guide") {
  return Play("level = 'ludios'\nruleset = '" + ruleset + "'\nseed = " + std::to_string(seed))
      .game();
}

std::vector<Item> Treasure(const Level& level) {
  std::vector<Item> piles;
  for (const Item& item : level.items) {
    if (item.kind == ItemKind::kGold && item.place.holder == Holder::kFloor &&
        !IsIn(level, item.place.at, RoomKind::kZoo)) {
      piles.push_back(item);
    }
  }
  return piles;
}

// From anywhere in its room, even on top of it.
void WalkIntoPortal(Play& play) {
  const Game& game = play.game();
  const LevelId start = game.level.id;
  const Point portal = std::ranges::find(game.level.exits, ExitKind::kPortal, &Exit::kind)->at;
  for (int steps = 0; steps < 9 && game.level.id == start; ++steps) {
    const Point at = game.hero.at;
    const Point aside(game.level.terrain[at + Point(1, 0)] == Terrain::kFloor ? 1 : -1, 0);
    const Point goal = at == portal ? at + aside : portal;
    play.Run(std::string("move ") + NameOf(DirectionToward(at, goal)));
  }
  REQUIRE(game.level.id != start);
}

}  // namespace

TEST_CASE("The fort has Croesus, gold in the middle and gems in the corners", "[ludios.contents]") {
  const Game game = Fort(GENERATE(1, 2), GENERATE("guide", "nethack"));
  const Level& level = game.level;
  const BitGrid walkable = WalkableFrom(level, game.hero.at);
  const Monster croesus = MonstersOf(level, Species::kCroesus).at(0);
  CHECK((croesus.hostile() && level.terrain[croesus.at] == Terrain::kThrone));
  CHECK(walkable.Has(croesus.at));

  const Point middle = Treasure(level).at(kTreasurySquares / 2).place.at;
  CHECK(walkable.Has(middle));
  std::set<std::pair<int, int>> corners;
  for (const char* name : {"diamond", "emerald", "ruby", "amethyst"}) {
    const auto gems = std::ranges::find_if(level.items, [&](const Item& item) {
      return item.kind == *game.content().FindItem(name) && item.place.holder == Holder::kFloor;
    });
    REQUIRE((gems != level.items.end()));
    CHECK(gems->count == 3);
    CHECK(walkable.Has(gems->place.at));
    corners.emplace(Sign(gems->place.at.x - middle.x), Sign(gems->place.at.y - middle.y));
  }
  CHECK(corners == std::set<std::pair<int, int>>{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});
}

TEST_CASE("Each treasury square has 600 to 899 gold, and a third a trap", "[ludios.count]") {
  constexpr int kForts = 40;
  std::set<int> amounts;
  int trapped = 0;
  for (int seed = 0; seed < kForts; ++seed) {
    const Game game = Fort(seed);
    REQUIRE(Treasure(game.level).size() == kTreasurySquares);
    for (const Item& pile : Treasure(game.level)) {
      amounts.insert(pile.count);
      trapped += game.level.TrapAt(pile.place.at) != nullptr ? 1 : 0;
    }
  }
  CHECK(*amounts.begin() == 600);
  CHECK(*amounts.rbegin() == 899);
  CHECK(IsLikely(trapped, int64_t{kForts} * kTreasurySquares, 1, 3));
}

TEST_CASE("A zoo, a barracks, soldiers, dragons and eels guard the fort", "[ludios.count]") {
  const Game game = Fort(GENERATE(range(0, 5)));
  const Level& level = game.level;
  const auto count = [&](auto test) { return std::ranges::count_if(level.monsters, test); };
  const auto at_large = [&](const Monster& monster) {
    return !IsIn(level, monster.at, RoomKind::kZoo) &&
           !IsIn(level, monster.at, RoomKind::kBarracks);
  };
  CHECK(count([&](const Monster& any) {
          return at_large(any) && any.species == Species::kSoldier;
        }) == 16);
  CHECK(count([&](const Monster& any) {
          return at_large(any) && game.TypeOf(any).symbol == 'D';
        }) == 4);
  CHECK(count([&](const Monster& any) {
          return any.species == Species::kGiantEel && level.terrain[any.at] == Terrain::kWater;
        }) == 4);
  for (const RoomKind kind : {RoomKind::kZoo, RoomKind::kBarracks}) {
    CHECK(count([&](const Monster& any) { return any.asleep && IsIn(level, any.at, kind); }) > 20);
  }
}

TEST_CASE("The portal is the only way out, and leads to a vault and back", "[ludios.portal]") {
  Play play(R"(
    level = "ludios"
    hero.hp = 500
    hero.items = ["wand_of_digging", { item = "scroll_of_teleportation", buc = "cursed" }])");
  REQUIRE(play.game().level.exits.size() == 1);
  Play(play).Run("read scroll; expect travel.levelport.block; expect hero.branch == ludios");
  Play(play).Run("zap wand down; expect hero.branch == ludios");
  WalkIntoPortal(play);
  REQUIRE(IsIn(play.game().level, play.game().hero.at, RoomKind::kVault));
  WalkIntoPortal(play);
  play.Run("expect hero.branch == ludios");
}

TEST_CASE("Once Croesus is slain in his fort, his name enrages the guard",
          "[ludios.contents][vault.name.owner_dead]") {
  Play play(R"(
    level = "ludios"
    map = '''
-----
|C@P|
-----
'''
    place = [{ at = "C", monster = "croesus", hp = 1 }, { at = "P", exit = "portal" }]
    hero.hp = 900
    force = { "base.hit.hero" = "pass", "base.hit.monster" = "fail" })");
  play.Run("attack croesus; move e; wait 40; answer Croesus; expect vault.name.owner_dead");
}

TEST_CASE("A dead Croesus is not found in his fort", "[ludios.contents]") {
  Play("level = 'ludios'\ndead = 'croesus'").Run("expect count(croesus) == 0");
}

}  // namespace yendor::test
