#include "catch2/catch.hpp"
#include "state/hash.h"
#include "support/play.h"

namespace yendor::test {
namespace {

Game HashedGame() {
  return Play(R"(
    map = "@..n.j.d"
    place = [{ at = "n", monster = "newt" }, { at = "j", monster = "jackal" },
             { at = "d", item = "dart" }]
    force = { "base.hit.hero" = ["fail", "pass"] }
    hero.items = [{ item = "lamp" }]
  )")
      .game();
}

// The subsystems whose hashes a change moves.
template <class Change>
std::string MovedBy(Change change) {
  Game game = HashedGame();
  const SubsystemHashes before = HashSubsystems(game);
  change(game);
  const SubsystemHashes after = HashSubsystems(game);
  CHECK((HashGame(game) != before.Whole()) == (before != after));
  std::string moved;
  SubsystemHashes::ForEachField([&](const char* name, auto part) {
    if (before.*part != after.*part) moved += name;
  });
  return moved;
}

TEST_CASE("Each field counts toward one subsystem's hash") {
  CHECK(MovedBy([](Game& game) { game.hero.statuses[Status::kMute] = 1; }) == "hero");
  CHECK(MovedBy([](Game& game) { game.hero.properties.Add(Property::kConflict); }) == "hero");
  CHECK(MovedBy([](Game& game) { game.level.terrain[{1, 0}] = Terrain::kFloor; }) == "map");
  CHECK(MovedBy([](Game& game) { game.level.lit.Add({79, 20}); }) == "map");
  CHECK(MovedBy([](Game& game) { game.level.monsters[1].asleep = true; }) == "monsters");
  CHECK(MovedBy([](Game& game) { game.hero.pack[0].lit = true; }) == "items");
  CHECK(MovedBy([](Game& game) { game.level.items[0].buc = Buc::kCursed; }) == "items");
  CHECK(MovedBy([](Game& game) { game.species_lore[Species::kGuard].born = 1; }) == "rest");
  CHECK(MovedBy([](Game& game) {
          game.ruleset = std::make_shared<Ruleset>(Ruleset{{Option::kRiderRot}, BuiltInContent()});
        }) == "rest");
}

TEST_CASE("The hash tells apart values that have changed places") {
  CHECK(MovedBy([](Game& game) { std::swap(game.hero.at.x, game.hero.at.y); }) == "hero");
  CHECK(MovedBy([](Game& game) { std::swap(game.hero.nutrition, game.hero.gold); }) == "hero");
  CHECK(MovedBy([](Game& game) { std::swap(game.level.monsters[0], game.level.monsters[1]); }) ==
        "monsters");
}

TEST_CASE("The hash ignores caches, unused texts and entries that are gone") {
  CHECK(MovedBy([](Game& game) { game.caches = {}; }).empty());
  CHECK(MovedBy([](Game& game) { game.texts.Intern("unused"); }).empty());
  CHECK(MovedBy([](Game& game) { game.level.items.Remove(game.level.items.Add({})); }).empty());
  CHECK(MovedBy([](Game& game) { game.departed = std::make_shared<Archive>(); }).empty());
}

TEST_CASE("A situation leaves out the dice, the step count and forced rolls' progress") {
  const Game game = HashedGame();
  Game other = game;
  const int change = GENERATE(0, 1, 2);
  if (change == 0) other.dice.Next();
  if (change == 1) ++other.steps;
  if (change == 2) ++other.forced[0].next;
  CHECK(HashGame(other) != HashGame(game));
  CHECK(HashSituation(other) == HashSituation(game));
  other.forced[0].results[0].forcing = Forcing::kPass;
  CHECK(HashSituation(other) != HashSituation(game));
}

}  // namespace
}  // namespace yendor::test
