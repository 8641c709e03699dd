#include <map>
#include <set>
#include <string>

#include "support/play.h"
#include "world/creatures.h"
#include "world/items.h"
#include "world/table.h"

namespace yendor::test {
namespace {

// A rule context on a scenario's game, for calling world/ directly.
struct Bench {
  explicit Bench(const std::string& changes)
      : play("map = '@.........'", changes), turn(play.game(), log) {}

  Species Named(const char* name) const {
    return turn.content().FindSpecies(name).value_or(Species::kNone);
  }
  Monster& Bear(const char* name) {
    return *Spawn(turn, world::kSpawnPick, {.species = Named(name), .near = turn.hero().at});
  }

  Play play;
  EventLog log;
  Turn turn;
};

TEST_CASE("A monster's level follows the depth and the hero", "[base.spawn.level]") {
  CHECK(Bench("depth = 1").Bear("troll").level == 6);
  CHECK(Bench("depth = 12\nhero.level = 11").Bear("troll").level == 9);
  CHECK(Bench("depth = 24\nhero.level = 30").Bear("troll").level == 10);
  CHECK(Bench("depth = 7\nforce.'base.spawn.level' = 'pass'").Bear("troll").max_hp == 56);
  CHECK(Bench("force.'base.spawn.level' = 'pass'").Bear("jackal").max_hp == 4);
}

TEST_CASE("Random monsters fill the band of difficulty, with no demons above Gehennom",
          "[base.spawn.pick]") {
  Bench bench("depth = 18\nhero.level = 8");
  std::set<int> difficulties;
  for (int pick = 0; pick < 1000; ++pick) {
    const SpeciesType& type = bench.turn.content()[PickSpecies(bench.turn)];
    REQUIRE_FALSE((type.Is(Trait::kDemon) || type.Is(Trait::kNeverRandom)));
    difficulties.insert(type.difficulty);
  }
  CHECK(*difficulties.begin() == 3);
  CHECK(*difficulties.rbegin() == 13);
}

TEST_CASE("Half the gnomes are peaceful, toward a neutral hero only", "[base.attitude]") {
  Bench neutral("hero.alignment = 'neutral'\nforce.'base.attitude' = [1, 2]");
  CHECK(neutral.Bear("gnome").peaceful());
  CHECK(neutral.Bear("gnome").hostile());
  CHECK(Bench("hero.alignment = 'lawful'\nforce.'base.attitude' = 1").Bear("gnome").hostile());
}

TEST_CASE("Random monsters come out of sight, one turn in 70", "[base.spawn.rate]") {
  Play play("map = '@. .'\nspawns = true\nforce.'base.spawn.rate' = [2, 1, 2]");
  play.Run("wait; expect not base.spawn.rate; wait; expect base.spawn.rate");
  REQUIRE_FALSE(play.game().level.monsters.empty());
  CHECK(play.game().level.monsters[0].at == play.game().hero.at + Point(3, 0));
}

TEST_CASE("Random items follow their classes' shares", "[base.objects]") {
  std::map<std::string, int> shares;
  Bench bench("force.'base.objects:class' = 1");
  for (int percentile = 1; percentile <= 100; ++percentile) {
    bench.play.game().forced.front().results.front().number = percentile;
    ++shares[NameOf(bench.turn.TypeOf(RandomItem(bench.turn)).item_class)];
  }
  CHECK(shares == std::map<std::string, int>{{"weapon", 10},
                                             {"armor", 10},
                                             {"food", 20},
                                             {"tool", 8},
                                             {"gem", 8},
                                             {"potion", 16},
                                             {"scroll", 16},
                                             {"book", 4},
                                             {"wand", 4},
                                             {"ring", 3},
                                             {"amulet", 1}});
}

TEST_CASE("A tenth of random items are cursed, and a tenth blessed", "[base.buc]") {
  Bench bench("force.'base.buc' = [1, 2, 9, 10]");
  for (const Buc buc : {Buc::kCursed, Buc::kUncursed, Buc::kUncursed, Buc::kBlessed})
    CHECK(RandomItem(bench.turn).buc == buc);
}

}  // namespace
}  // namespace yendor::test
