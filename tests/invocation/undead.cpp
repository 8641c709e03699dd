// Raising the dead.
#include "invocation/scenes.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr std::string_view kCursedBookInACell = R"(
depth = 19
map = '''
-------
|.....|
|..@..|
|.....|
-------
'''
hero.hp = 5000
hero.items = [{ item = "book_of_the_dead", buc = "cursed" }]
force = { "invoke.raise" = "fail", "invoke.undead:count" = 1, "invoke.undead:kind" = 50 }
)";

Play Raise(const std::string& changes) {
  return Play(kCursedBookInACell, changes).Run("read book_of_the_dead; expect invoke.raise");
}

}  // namespace

TEST_CASE("A master lich may come with the dead", "[invoke.raise]") {
  Raise("").Run("expect count(master_lich) == 0");
  Raise("force.'invoke.raise' = 'pass'")
      .Run("expect count(master_lich) == 1 and master_lich.hostile == 1");
}

TEST_CASE("Corpses revive if they are loose in the pack", "[invoke.raise]") {
  Raise(R"(place = [{ at = "@", item = "corpse", species = "kobold" }]
           hero.items = [{ item = "book_of_the_dead", buc = "cursed" },
                         { item = "corpse", species = "newt" },
                         { item = "corpse", species = "newt" },
                         { item = "sack", contents = [{ item = "corpse", species = "jackal" }] }])")
      .Run("expect count(newt) == 2 and count(jackal) == 0 and count(kobold) == 0")
      .Run("expect count(corpse) == 2");
}

TEST_CASE("The group has (D+1)/10 + 1d5 members", "[invoke.undead]") {
  const auto [depth, roll, size] =
      GENERATE(table<int, int, int>({{8, 1, 1}, {9, 1, 2}, {18, 5, 6}, {19, 5, 7}}));
  const Play play = Raise("depth = " + std::to_string(depth) +
                          "\nforce.'invoke.undead:count' = " + std::to_string(roll));
  CHECK(play.Number("count(human_zombie)") == size);
  CHECK(play.Number("human_zombie.hostile") == 1);
}

TEST_CASE("Each member is the first kind that its two rolls match", "[invoke.undead]") {
  const auto [kind, might, species] = GENERATE(table<int, int, std::string>({
      {9, 11, "barbed_devil"},
      {9, 10, "ghost"},
      {10, 11, "ghost"},
      {19, 0, "ghost"},
      {20, 0, "wraith"},
      {39, 18, "wraith"},
      {40, 18, "human_zombie"},
      {85, 9, "human_zombie"},
      {86, 8, "human_zombie"},
      {86, 9, "vampire"},
  }));
  const Play play = Raise(
      "force.'invoke.undead:demon' = 0\nforce.'invoke.undead:kind' = " + std::to_string(kind) +
      "\nforce.'invoke.undead:might' = " + std::to_string(might));
  CHECK(play.Number("count(" + species + ")") == 3);
}

TEST_CASE("Nothing replaces the genocided", "[invoke.undead][invoke.raise]") {
  Raise("genocided = ['human_zombie', 'master_lich']\nforce.'invoke.raise' = 'pass'")
      .Run("expect level.monsters.count == 0");
}

TEST_CASE("With no room nothing rises, and the corpses are kept", "[invoke.undead]") {
  Raise(R"(map = "---\n|@|\n---"
           force.'invoke.raise' = 'pass'
           hero.items = [{ item = "book_of_the_dead", buc = "cursed" },
                         { item = "corpse", species = "newt" }])")
      .Run("expect level.monsters.count == 0 and count(corpse) == 1");
}

TEST_CASE("The dead can be raised on the Planes", "[invoke.undead]") {
  // The Sanctum is at least 50 deep.
  Play(kOnTheSquare, "level = 'astral'\nplace = []\n" + Relics{.book = "buc = 'cursed'"}.Toml())
      .Run("read book_of_the_dead; expect count(human_zombie) >= 6");
}

TEST_CASE("The odds and ranges of raising the dead", "[invoke.raise][invoke.undead]") {
  const Play play(R"(depth = 19
                     map = "@"
                     hero.items = [{ item = "book_of_the_dead", buc = "cursed" }])");
  const Action read{.verb = Verb::kRead, .object = 'a'};
  CHECK(OddsOf(play, read, "invoke.raise") == "1/3");
  CHECK(OddsOf(play, read, "invoke.undead:count") == "1..5");
  CHECK(OddsOf(play, read, "invoke.undead:kind") == "0..99");
  CHECK(OddsOf(play, read, "invoke.undead:might") == "0..18");
}

}  // namespace yendor::test
