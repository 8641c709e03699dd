// The audit of the Astral Plane notices each of its invariants broken by hand.
#include "astral/scenes.h"
#include "audit/families.h"

namespace yendor::test {

using Catch::Contains;

TEST_CASE("The audit wants three different altars and three Riders", "[astral.altars]") {
  Game game = Play("level = 'astral'").game();
  REQUIRE(audit::AstralState(game) == nullptr);
  Monster& death = *std::ranges::find(game.level.monsters, Species::kDeath, &Monster::species);
  std::string fault;
  SECTION("two alike") {
    game.level.altars[0].alignment = game.level.altars[1].alignment;
    fault = "one of each";
  }
  SECTION("a Rider lost") {
    game.level.monsters.Remove(death);
    fault = "missing";
  }
  SECTION("a Rider both alive and dead") {
    game.level.items.Add({.kind = ItemKind::kCorpse, .species = Species::kDeath});
    fault = "twice";
  }
  SECTION("a Rider carried") {
    game.hero.pack.Add(
        {.kind = ItemKind::kCorpse, .species = Species::kDeath, .place = Place::Pack()});
    fault = "carried";
  }
  SECTION("a Rider tinned") {
    game.hero.pack.Add({.kind = ItemKind::kTin, .species = Species::kDeath});
    fault = "tin";
  }
  SECTION("ascension from the floor") {
    game.status = GameStatus::kAscended;
    fault = "away from";
  }
  REQUIRE(audit::AstralState(game) != nullptr);
  CHECK_THAT(audit::AstralState(game), Contains(fault));
}

TEST_CASE("The audit catches a changed altar, a leak and a false ascension", "[astral.hidden]") {
  Play play = OnAltar("lawful", kUnknownFake);
  const Game before = play.game();
  Game after = play.Run("look").game();
  EventLog log = play.log();
  std::string fault;
  SECTION("converted") {
    after.level.altars[0].alignment = Alignment::kChaotic;
    fault = "changed";
  }
  SECTION("leaked") {
    log.events.back().alignment = Alignment::kLawful;
    fault = "gave away";
  }
  SECTION("ascended with a fake") {
    after.status = GameStatus::kAscended;
    fault = "without the real Amulet";
  }
  REQUIRE(audit::AstralStep({before, log, after}) != nullptr);
  CHECK_THAT(audit::AstralStep({before, log, after}), Contains(fault));
}

}  // namespace yendor::test
