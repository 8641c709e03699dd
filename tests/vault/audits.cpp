#include "audit/families.h"
#include "vault/scene.h"

namespace yendor::test {
namespace {

// What the step's audit makes of going from `before` to `after` with no events.
audit::Fault FaultBetween(const Game& before, const Game& after) {
  return audit::VaultStep({.before = before, .log = {}, .after = after});
}

}  // namespace

TEST_CASE("The vault's audit finds a broken state") {
  Play play = InDoorway();
  Game& game = play.game();
  VaultVisit& visit = game.level.vault;
  REQUIRE(audit::VaultState(game) == nullptr);

  SECTION("two guards") { game.level.monsters.Add(*game.level.FindMonster(visit.guard)); }
  SECTION("a passage with no guard") { visit = {.passage = visit.passage}; }
  SECTION("a peaceful guard in the hostile phase") { visit.phase = GuardPhase::kHostile; }
  SECTION("too many warnings") { visit.warnings = 8; }
  SECTION("a passage through floor") { visit.passage.front().was = Terrain::kFloor; }
  CHECK(audit::VaultState(game) != nullptr);
}

TEST_CASE("The vault's audit finds a broken step") {
  Play play = Asked();
  Game before = play.game();
  Game& after = play.game();
  REQUIRE(FaultBetween(before, after) == nullptr);

  SECTION("time passes at the prompt") { ++after.turn; }
  SECTION("the guard calms") { before.level.monsters.begin()->attitude = Attitude::kHostile; }
  SECTION("the hero is walled up") { after.level.terrain[after.hero.at] = Terrain::kRock; }
  CHECK(FaultBetween(before, after) != nullptr);
}

TEST_CASE("The vault's audit lets the guard lead only a hero with no gold") {
  Play play = InDoorway();
  Game before = play.game();
  Game after = play.Run("move e; expect vault.escort.step").game();
  before.hero.gold = 1;
  CHECK(audit::VaultStep({before, play.log(), after}) == nullptr);
  after.hero.pack.Add({.kind = ItemKind::kGold});
  CHECK(audit::VaultStep({before, play.log(), after}) != nullptr);
}

}  // namespace yendor::test
