// What each of the four elemental Planes holds, and the road through them.
#include "planes/generated.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/terrain.h"

namespace yendor::test {
namespace {

// Whether a monster of this species stands next to the square, and carries that item.
bool WaitsBeside(const Game& game, Point at, Species species, ItemKind kind) {
  return std::ranges::any_of(game.level.items, [&](const Item& item) {
    const Monster* bearer = game.level.FindMonster(MonsterId{item.place.id});
    return item.kind == kind && item.place.holder == Holder::kMonster &&
           bearer->species == species && bearer->hostile() && Adjacent(bearer->at, at);
  });
}

TEST_CASE("Each Plane hides one portal, far from wherever the hero may arrive",
          "[plane.portal][plane.portal.use]") {
  const Special plane = GENERATE(Special::kEarth, Special::kAir, Special::kFire, Special::kWater);
  std::set<std::pair<int, int>> sites;
  for (uint64_t seed = 0; seed < kPlaneSeeds; ++seed) {
    const Game game = WithSpecial(seed, plane);
    const Level& level = game.level;
    REQUIRE(level.exits.size() == 1);
    CHECK(level.exits[0].to == LevelOf(Branch::kPlanes, level.id.number + 1));
    CHECK(std::ranges::count(level.traps, TrapKind::kMagicPortal, &Trap::kind) == 1);
    CHECK_FALSE(level.TrapAt(PortalOf(game))->seen);
    REQUIRE(level.landing_from_below.Meets(SafeSquares(game)));
    CHECK(Distance(level.landing_from_below.NearestTo(PortalOf(game)), PortalOf(game)) >= 12);
    sites.emplace(PortalOf(game).x, PortalOf(game).y);
  }
  CHECK(sites.size() > kPlaneSeeds / 2);
}

TEST_CASE("Each Plane has its elementals, and 10 other natives",
          "[plane.earth][plane.air][plane.fire][plane.water.bubbles][plane.portal.use]") {
  const auto [plane, elementals, besides] =
      GENERATE(table<Special, int, int>({{Special::kEarth, 27, 2},
                                         {Special::kAir, 11, 0},
                                         {Special::kFire, 19, 0},
                                         {Special::kWater, 19, 41}}));
  for (uint64_t seed = 0; seed < kPlaneSeeds; ++seed) {
    const Game game = WithSpecial(seed, plane);
    CHECK(CountOf(game, NameOf(plane) + std::string("_elemental")) == elementals);
    CHECK(static_cast<int>(game.level.monsters.size()) == elementals + besides + 10);
    CHECK(std::ranges::all_of(game.level.monsters, &Monster::hostile));
  }
}

TEST_CASE("On Earth the way must be dug, and the tools are beside the arrival", "[plane.earth]") {
  for (uint64_t seed = 0; seed < kPlaneSeeds; ++seed) {
    const Game game = WithSpecial(seed, Special::kEarth);
    REQUIRE(game.level.landing_from_below.Count() == 1);
    const Point arrival = game.level.landing_from_below.Nth(0);
    CHECK(WaitsBeside(game, arrival, Species::kElvenking, ItemKind::kPickAxe));
    CHECK(WaitsBeside(game, arrival, Species::kMinotaur, ItemKind::kWandOfDigging));
    CHECK_FALSE(game.caches.ground.ConnectedTo(arrival).Has(PortalOf(game)));
    CHECK(game.level.undiggable.empty());
  }
}

TEST_CASE("Air is nothing but sky and cloud", "[plane.air]") {
  const Level level = WithSpecial(0, Special::kAir).level;
  CHECK(CountTerrain(level, Terrain::kCloud) > 100);
  CHECK(CountTerrain(level, Terrain::kCloud) + CountTerrain(level, Terrain::kAir) == 79 * 21);
}

TEST_CASE("Fire has lakes of lava and 40 traps, and can be crossed on foot", "[plane.fire]") {
  for (uint64_t seed = 0; seed < kPlaneSeeds; ++seed) {
    const Game game = WithSpecial(seed, Special::kFire);
    CHECK(std::ranges::count(game.level.traps, TrapKind::kFireTrap, &Trap::kind) == 40);
    CHECK(CountTerrain(game.level, Terrain::kLava) > 300);
    CHECK((game.caches.ground - game.caches.ground.ConnectedTo(PortalOf(game))).empty());
  }
}

// Puts the hero just west or east of the portal, with nobody in the way, and steps onto it.
void TakePortal(Play& play) {
  Game& game = play.game();
  game.level.monsters = {};
  game.level.items = {};
  game.hero.held_by = MonsterId::kNone;
  game.hero.statuses[Status::kSwallowed] = 0;
  const bool from_west = game.caches.ground.Has(PortalOf(game) - Point(1, 0));
  game.hero.at = PortalOf(game) + Point(from_west ? -1 : 1, 0);
  RebuildCaches(game);
  play.Run(from_west ? "move e" : "move w");
}

TEST_CASE("The road leads through the generated Planes, with no way back",
          "[dungeon.planes.order][dungeon.exit]") {
  Play play(R"(
    hero = { hp = 5000, level = 30, record = 10, items = ["amulet_of_yendor"] }
    force = { "plane.air" = "fail", "base.hit.monster" = "fail", "base.effects:spell" = 2 })",
            GENERATE("ruleset = 'guide'", "ruleset = 'nethack'"));
  play.Run("up; expect count(wizard_of_yendor) == 1");
  for (const char* plane : {"earth", "air", "fire", "water"}) {
    REQUIRE(play.Word("level.special") == plane);
    play.Run("expect count(up_stair) == 0 and count(down_stair) == 0");
    TakePortal(play);
  }
  CHECK(play.Word("level.special") == "astral");
  CHECK(play.game().level.exits.empty());
  CHECK(std::ranges::count_if(play.game().level.monsters, &Monster::tame) == 1);
}

TEST_CASE("A scenario on a Plane starts where a hero arrives", "[plane.portal.use]") {
  Play play("level = '" + std::string(GENERATE("earth", "air", "fire", "water", "astral")) + "'");
  CHECK(play.game().level.landing_from_below.Has(play.game().hero.at));
}

}  // namespace
}  // namespace yendor::test
