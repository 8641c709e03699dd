// The Astral Plane as a game makes it.
#include "planes/generated.h"

namespace yendor::test {
namespace {

template <class Test>
int64_t CountWho(const Game& game, Species species, Test test) {
  return std::ranges::count_if(game.level.monsters, [&](const Monster& monster) {
    return monster.species == species && test(monster);
  });
}

TEST_CASE("Astral has three like temples, each with a priest within and a Rider before it",
          "[astral.layout][astral.contents]") {
  const Game game = WithSpecial(GENERATE(0, 1, 2), Special::kAstral);
  const Level& level = game.level;
  REQUIRE(level.altars.size() == 3);
  CHECK(CountRooms(level, RoomKind::kTemple) == 3);
  const Point first = level.altars[0].at;
  for (const Altar& altar : level.altars) {
    const Rectangle temple = level.RoomAt(altar.at)->floor.Grown(1, 1);
    temple.ForEach(
        [&](Point at) { REQUIRE(level.terrain[at] == level.terrain[at - altar.at + first]); });
    const auto is_within = [&](const Monster& monster) { return temple.Contains(monster.at); };
    CHECK(std::ranges::count_if(level.monsters, is_within) == 1);
    CHECK(CountWho(game, Species::kHighPriest, [&](const Monster& priest) {
            return priest.ministry.altar == altar.at && priest.alignment == altar.alignment;
          }) == 1);
    CHECK(std::ranges::count_if(level.monsters, [&](const Monster& monster) {
            return game.TypeOf(monster).Is(Trait::kRider) && monster.hostile() &&
                   temple.Grown(1, 1).Contains(monster.at);
          }) == 1);
  }
}

TEST_CASE("Astral's walls cannot be dug, nor its map read", "[astral.layout]") {
  const Level level = WithSpecial(0, Special::kAstral).level;
  CHECK(level.undiggable.Count() == 79 * 21);
  Play play("level = 'astral'\nhero = { hp = 5000, items = ['scroll_of_magic_mapping'] }");
  CHECK(play.Run("read a").Said("items.map_fails"));
}

TEST_CASE("Of 30 priests and 24 Angels, only those of the hero's god keep the peace",
          "[astral.layout][astral.contents]") {
  Play play("level = 'astral'\nhero.alignment = '" +
            std::string(GENERATE("lawful", "neutral", "chaotic")) + "'");
  const Game& game = play.game();
  CHECK(CountOf(game, "priest") == 30);
  CHECK(CountOf(game, "angel") == 24);
  const auto is_hostile = [](const Monster& monster) { return monster.hostile(); };
  const auto is_friend = [&game](const Monster& monster) {
    return monster.peaceful() && monster.alignment == game.hero.alignment;
  };
  CHECK(CountWho(game, Species::kPriest, is_hostile) == 24);
  CHECK(CountWho(game, Species::kPriest, is_friend) == 6);
  CHECK(CountWho(game, Species::kAngel, is_hostile) == 16);
  CHECK(CountWho(game, Species::kAngel, is_friend) == 8);
}

TEST_CASE("The crowds tell nothing of the altars", "[astral.contents][astral.hidden]") {
  Play one("level = 'astral'\nforce = { 'astral.shuffle:altars' = 1 }");
  Play other("level = 'astral'\nforce = { 'astral.shuffle:altars' = 5 }");
  for (Play* play : {&one, &other}) {
    for (Monster& monster : play->game().level.monsters) {
      if (monster.species == Species::kHighPriest) monster.alignment = Alignment::kNone;
    }
  }
  CHECK(one.game().level.altars != other.game().level.altars);
  CHECK((one.game().level.monsters == other.game().level.monsters));
}

}  // namespace
}  // namespace yendor::test
