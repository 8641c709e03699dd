#include <algorithm>
#include <set>

#include "world/creatures.h"
#include "world/item_lookup.h"
#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

const Item& FirstOf(const Game& game, ItemKind kind) {
  const auto found = std::ranges::find(game.level.items, kind, &Item::kind);
  REQUIRE(found != game.level.items.end());
  return *found;
}

Point ExitOf(const Level& level, ExitKind kind) {
  const auto found = std::ranges::find(level.exits, kind, &Exit::kind);
  REQUIRE(found != level.exits.end());
  return found->at;
}

BitGrid SquaresOf(const Level& level, EnumSet<Terrain> kinds) {
  BitGrid squares;
  BitGrid::Of({.low = {1, 0}, .high = {kColumns - 1, kRows - 1}}).ForEach([&](Point at) {
    squares.Set(at, kinds.Has(level.terrain[at]));
  });
  return squares;
}

// What can be reached from the up stair, over ground, through doors and across `also`.
BitGrid Reach(const Game& game, EnumSet<Terrain> also = {}) {
  also.Add(kShutDoors);
  return (game.caches.ground | SquaresOf(game.level, also))
      .ConnectedTo(ExitOf(game.level, ExitKind::kUp));
}

// Null if no statue holds one.
const Item* InStatue(const Game& game, const std::string& kind) {
  for (const Item& item : game.level.items) {
    if (game.TypeOf(item).name == kind && item.place.holder == Holder::kContainer) return &item;
  }
  return nullptr;
}

}  // namespace

TEST_CASE("The Castle has its garrison and stores", "[castle.contents][castle.layout]") {
  Play play("level = 'castle'", "seed = " + std::to_string(GENERATE(1, 2, 3)));
  const Game& game = play.game();
  play.Run("expect count(trapdoor) == 5 and count(raised_drawbridge) == 1");
  play.Run("expect count(red_dragon) == 4 and count(throne) == 1");
  CHECK(CountRooms(game.level, RoomKind::kBarracks) == 2);

  int courtiers = 0;
  int guards = 0;
  for (const Monster& monster : game.level.monsters) {
    const Room* room = game.level.RoomAt(monster.at);
    if (room != nullptr && room->kind == RoomKind::kThrone) ++courtiers;
    if (room == nullptr && game.TypeOf(monster).name == "soldier") ++guards;
  }
  CHECK(courtiers == 27);
  CHECK(guards == 16);

  EnumArray<ItemClass, int> stored{};
  for (const Item& item : game.level.items) {
    if (item.place.holder == Holder::kFloor) ++stored[game.TypeOf(item).item_class];
  }
  for (const ItemClass store :
       {ItemClass::kArmor, ItemClass::kWeapon, ItemClass::kGem, ItemClass::kFood}) {
    CHECK(stored[store] == 14);
  }
}

TEST_CASE("The wand of wishing is in a chest in any corner tower",
          "[castle.contents][castle.layout]") {
  std::set<int> columns;
  std::set<int> rows;
  std::set<int> charges;
  for (int seed = 0; seed < 24; ++seed) {
    const Game game = WithSpecial(seed, Special::kCastle);
    const auto wand = std::ranges::find_if(game.level.items, [&](const Item& item) {
      return game.TypeOf(item).name == "wand_of_wishing";
    });
    REQUIRE(wand != game.level.items.end());
    CHECK(wand->place.holder == Holder::kContainer);
    columns.insert(SquareOf(game, *wand).x);
    rows.insert(SquareOf(game, *wand).y);
    charges.insert(wand->charges);
  }
  CHECK(columns.size() == 2);
  CHECK(rows.size() == 2);
  CHECK(charges == Through(1, 3));
}

TEST_CASE("The ways into the Castle are the drawbridge and the back door", "[castle.layout]") {
  Play play("level = 'castle'");
  const Game& game = play.game();
  const Level& level = game.level;
  const Point trapdoor = level.traps.front().at;
  CHECK_FALSE(Reach(game).Has(trapdoor));
  CHECK(Reach(game, {Terrain::kWater}).Has(trapdoor));

  const BitGrid gate = SquaresOf(level, {Terrain::kRaisedDrawbridge});
  const BitGrid inside = (game.caches.ground | SquaresOf(level, kShutDoors)).ConnectedTo(trapdoor);
  CHECK(gate.Grown().Meets(inside));
  CHECK(gate.Grown().Grown().Meets(Reach(game)));
  CHECK(inside.Has(FirstOf(game, ItemKind::kChest).place.at));
  CHECK((inside.Grown() - game.caches.ground - level.undiggable).empty());
  CHECK((level.landing_from_above & game.caches.ground) - Reach(game) == BitGrid{});
}

TEST_CASE("A trapdoor leads to the Valley, whose stair returns behind the Castle",
          "[travel.castle][travel.castle.link]") {
  Play play("level = 'valley'\nhero.hp = 5000\nscript = 'up'",
            "seed = " + std::to_string(GENERATE(1, 2)));
  const Game& game = play.game();
  play.Run("expect level.special == castle and count(down_stair) == 0");
  const Point back_door = SquaresOf(game.level, {Terrain::kLockedDoor}).Nth(0);
  CHECK(game.hero.at.x > back_door.x);

  Play inside("level = 'castle'\nhero.hp = 5000");
  const Point trapdoor = inside.game().level.traps.front().at;
  EventLog log;
  Turn turn(inside.game(), log);
  PlaceHero(turn, trapdoor + Point(1, 0));
  inside.Run("move w; expect travel.castle.link; expect level.special == valley");
}

TEST_CASE("Medusa sleeps by the down stair, across the water", "[medusa.layout][medusa.contents]") {
  Play play("level = 'medusa'", "seed = " + std::to_string(GENERATE(range(0, 8))));
  const Game& game = play.game();
  play.Run("expect medusa.asleep == 1 and count(giant_eel) == 10 and count(stone_golem) >= 4");
  play.Run("expect count(statue) >= 16");
  const Point down = ExitOf(game.level, ExitKind::kDown);
  const auto medusa = std::ranges::find(game.level.monsters, Species::kMedusa, &Monster::species);
  CHECK(Adjacent(medusa->at, down));
  CHECK_FALSE(Reach(game).Has(down));
  CHECK(Reach(game, {Terrain::kWater}).Has(down));
  CHECK((game.level.landing_from_above & game.caches.ground) - Reach(game) == BitGrid{});
}

TEST_CASE("One map favours the shield and the other the boots",
          "[medusa.layout][medusa.contents]") {
  struct Tally {
    int games = 0;
    int shields = 0;
    int boots = 0;
  };
  constexpr int kGames = 240;
  Tally reef;
  Tally lagoon;
  for (int seed = 0; seed < kGames; ++seed) {
    const Game game = WithSpecial(seed, Special::kMedusa);
    // The reef is entered from the west.
    Tally& tally = ExitOf(game.level, ExitKind::kUp).x < kColumns / 2 ? reef : lagoon;
    const Item* shield = InStatue(game, "shield_of_reflection");
    if (shield != nullptr) CHECK(shield->cursed());
    ++tally.games;
    tally.shields += shield != nullptr ? 1 : 0;
    tally.boots += InStatue(game, "levitation_boots") != nullptr ? 1 : 0;
  }
  CHECK(IsLikely(reef.games, kGames, 1, 2));
  CHECK(IsLikely(reef.shields, reef.games, 3, 4));
  CHECK(IsLikely(reef.boots, reef.games, 1, 4));
  CHECK(IsLikely(lagoon.shields, lagoon.games, 1, 4));
  CHECK(IsLikely(lagoon.boots, lagoon.games, 3, 4));
}

}  // namespace yendor::test
