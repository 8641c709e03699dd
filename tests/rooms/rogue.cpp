#include "rooms/staging.h"
#include "view/stats.h"

namespace yendor::test {
namespace {

// What lies under the ghost, as "2 cursed arrow" and so on.
std::set<std::string> GhostPile(const std::string& chances, int count, const char* more = "") {
  std::string scenario = "level = 'rogue'\n" + Forcing("rogue.ghost:arrows", count) +
                         Forcing("rogue.ghost:rations", count);
  for (const char* roll : {"mace", "ring_mail", "cursed", "food", "fake"}) {
    scenario += std::string("force.'rogue.ghost.odds:") + roll + "' = '" + chances + "'\n";
  }
  Play play(scenario, more);
  const Game& game = play.Run("expect count(ghost) == 1 and ghost.asleep == 1").game();
  const Point at = std::ranges::find(game.level.monsters, Species::kGhost, &Monster::species)->at;
  std::set<std::string> pile;
  for (const Item& item : game.level.items) {
    if (item.place != Place::Floor(at)) continue;
    pile.insert(std::to_string(item.count) + (item.cursed() ? " cursed " : " ") +
                game.TypeOf(item).name);
  }
  return pile;
}

TEST_CASE("A ghost sleeps on its old gear", "[rogue.ghost][rogue.ghost.odds]") {
  CHECK(GhostPile("fail", 0) ==
        std::set<std::string>{"1 bow", "10 arrow", "1 two_handed_sword", "1 plate_mail"});
  CHECK(GhostPile("pass", 99) == std::set<std::string>{"1 cursed bow", "25 cursed arrow",
                                                       "1 cursed mace", "1 cursed ring_mail",
                                                       "1 food_ration", "1 fake_amulet"});
}

TEST_CASE("The real game's pile is larger", "[option.rogue_pile]") {
  const char* const option = "options.rogue_pile = 'nethack'";
  CHECK(GhostPile("pass", 0, option).contains("25 cursed arrow"));
  CHECK(GhostPile("pass", 0, option).contains("1 food_ration"));
  CHECK(GhostPile("pass", 99, option).contains("34 cursed arrow"));
  CHECK(GhostPile("pass", 99, option).contains("7 food_ration"));
}

TEST_CASE("The Rogue level is bare, and its monsters are capitals", "[rogue.limits]") {
  std::string scenario = "level = 'rogue'\n" + Seeded(GENERATE(range(0, 6)));
  for (const char* roll : {"fountain", "altar", "statue", "box", "monster", "object", "more"}) {
    scenario += std::string("force.'level.room.contents:") + roll + "' = 'pass'\n";
  }
  Play play(scenario);
  const Game& game = play.game();
  play.Run("expect count(fountain) == 0 and count(altar) == 0 and count(statue) == 0");
  CHECK(game.level.monsters.size() > 5);
  for (const Monster& monster : game.level.monsters) {
    CHECK((monster.species == Species::kGhost || std::isupper(game.TypeOf(monster).symbol) != 0));
  }
  CHECK(std::ranges::none_of(game.level.items, [&](const Item& item) {
    return game.TypeOf(item).Is(ItemTrait::kContainer) || item.place.holder != Holder::kFloor;
  }));
}

TEST_CASE("The Rogue level is flagged, and says so on arrival", "[rogue.limits][room.enter]") {
  Play play = OrdinaryAt(16, OnlyRolling({}));
  const auto old_glyphs = [&] {
    return view::ObserveStats(play.game(), view::Viewpoint::kHero)[view::Stat::kOldGlyphs];
  };
  CHECK(old_glyphs() == 0);
  CHECK(play.Run("up").Said("room.enters_rogue"));
  CHECK(old_glyphs() == 1);
}

}  // namespace
}  // namespace yendor::test
