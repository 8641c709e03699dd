#include "items/room.h"

#include "world/item_lookup.h"

namespace yendor::test {
namespace {

TEST_CASE("Things and coins go into a sack and come out", "[base.containers]") {
  Room(R"({item="sack"}, {item="dart", count=5})", "", "hero.gold = 50").Run(R"(
    put dart in sack; expect base.containers; expect dart.holder == container
    put gold 20 in sack; expect hero.gold == 30
    drop sack; expect dart.carried == 0
    take gold 5 from sack; expect hero.gold == 35
    take from sack; expect hero.gold == 50; expect dart.holder == hero)");
}

TEST_CASE("A locked box keeps its contents until it is unlocked", "[base.containers]") {
  const char* unlock = GENERATE("apply key", "zap wand_of_opening down");
  Play play = Room(R"({item="key"}, {item="wand_of_opening", charges=1})",
                   R"({at="@", item="box", locked=true, contents=[{item="ruby"}]})");
  for (const char* line : {"take from box", "put key in box", "apply box"}) {
    CHECK(play.Run(line).Said("items.is_locked"));
  }
  CHECK(play.Run(unlock).Run("apply box").Said("items.holds"));
  play.Run("take ruby from box; expect ruby.carried == 1; apply key; expect box.locked == 1");
}

TEST_CASE("Relics, the Amulet and its fake never go in", "[base.containers]") {
  const std::string kind = GENERATE("amulet_of_yendor", "fake_amulet", "bell_of_opening",
                                    "candelabrum", "book_of_the_dead");
  Play play = Room(R"({item="sack"}, {item=")" + kind + "\"}");
  CHECK(play.Run("put b in sack").Said("items.will_not_go_in"));
  CHECK(play.Word(kind + ".holder") == "hero");
}

TEST_CASE("Containers nest 16 deep, and never inside themselves", "[base.containers]") {
  std::string sacks;
  for (int count = 0; count < 17; ++count) sacks += R"({item="sack"},)";
  Play play = Room(sacks);
  CHECK_THAT(play.ErrorOf("put a in a"), Catch::Contains("itself"));
  for (char inner = 'a'; inner <= 'p'; ++inner) {
    play.Run(std::string("put '") + inner + "' in '" + static_cast<char>(inner + 1) + "'");
    CHECK(play.Said("items.nested_too_deep") == (inner == 'p'));
  }
}

TEST_CASE("A bag of holding changes what its contents weigh", "[base.weight][base.containers]") {
  const auto [bag, weight] = GENERATE(table<const char*, int>({
      {R"({item="sack"})", 105},
      {R"({item="bag_of_holding"})", 55},
      {R"({item="bag_of_holding", buc="blessed"})", 30},
      {R"({item="bag_of_holding", buc="cursed"})", 205},
  }));
  Play play = Room(std::string(bag) + R"(, {item="pick_axe"})");
  play.Run("put b in a");
  CHECK(WeightOf(play.game(), *ItemNamed(play.game(), 'a')) == weight);
}

TEST_CASE("A statue must be broken to be opened", "[base.containers]") {
  const char* line = GENERATE("apply pick_axe e", "zap wand_of_striking e");
  Room(R"({item="pick_axe"}, {item="wand_of_striking", charges=1})",
       R"({at=[3,2], item="statue", species="newt", contents=[{item="ruby"}]})")
      .Run(line)
      .Run("expect count(statue) == 0; expect ruby.holder == floor");
}

}  // namespace
}  // namespace yendor::test
