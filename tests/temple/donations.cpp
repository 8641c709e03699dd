#include "state/game.h"
#include "temple/scene.h"

namespace yendor::test {
namespace {

// The hero is of level 10, so the tiers start at 2000, 4000 and 6000.
Play Give(int gift, int purse, const std::string& changes = "",
          const std::string& altar = "lawful") {
  Play play = Visit({.altar = altar}, "hero.gold = " + std::to_string(purse) + "\n" + changes);
  return play.Run("chat priest; answer " + std::to_string(gift));
}

}  // namespace

TEST_CASE("Chatting with a priest who cannot serve leaves him hostile", "[temple.chat.bad]") {
  const std::string state = GENERATE("asleep = true", "frozen = 9", "fleeing = 9", "hostile = true",
                                     "alignment = 'neutral'");
  Visit({.priest = "monster = 'priest', " + state}, "hero.gold = 50").Run(R"(
    chat priest
    expect temple.chat.bad
    expect priest.hostile == 1
    expect game.prompt == none
    expect hero.record == 0
    expect not temple.wrath.bolt)");
}

TEST_CASE("A priest angered by a chat costs nothing more to attack", "[temple.chat.bad]") {
  Visit({.priest = "monster = 'priest', asleep = true"})
      .Run("chat priest; expect priest.asleep == 0; attack priest; expect hero.record == 0");
}

TEST_CASE("Chatting with a priest outside a temple leaves him hostile", "[temple.chat.bad]") {
  Visit({}, "room = []").Run("chat priest; expect temple.chat.bad; expect priest.hostile == 1");
}

TEST_CASE("A priest has two coins for the deserving poor", "[temple.chat.poor]") {
  const std::string priest = "monster = 'priest', items = [{ item = 'gold', count = 3 }]";
  Play play = Visit({.priest = priest});
  play.Run("chat priest; expect temple.chat.poor; expect hero.gold == 2; drop gold");
  play.Run("chat priest; expect hero.gold == 1; drop gold");
  play.Run("chat priest; expect temple.chat.poor; expect hero.gold == 0; expect count(gold) == 3");

  Visit({.priest = priest}, "hero.record = -1").Run("chat priest; expect hero.gold == 0");
  Visit({.altar = "neutral", .priest = priest}).Run("chat priest; expect hero.gold == 0");
}

TEST_CASE("An offer is clamped to the purse, and goes to the priest", "[temple.give]") {
  Give(2'000'000'000, 300)
      .Run("expect temple.give; expect hero.gold == 0; expect count(gold) == 300");
  Give(-5, 300).Run("expect temple.give.none; expect hero.gold == 300");
}

TEST_CASE("Each tier starts on the coin", "[temple.give]") {
  const auto [gift, tier] = GENERATE(table<int, std::string>({{0, "none"},
                                                              {1, "small"},
                                                              {1999, "small"},
                                                              {2000, "pious"},
                                                              {3999, "pious"},
                                                              {4000, "protection"},
                                                              {5999, "protection"},
                                                              {6000, "large"}}));
  const Play play = Give(gift, 6000);
  for (const std::string other : {"none", "small", "pious", "protection", "large"}) {
    CHECK((play.Fired("temple.give." + other) > 0) == (other == tier));
  }
}

TEST_CASE("Giving nothing offends one's own god", "[temple.give.none]") {
  Give(0, 10).Run("expect hero.record == -1");
  Give(0, 10, "", "neutral").Run("expect hero.record == 0");
}

TEST_CASE("A small gift buys nothing", "[temple.give.small]") {
  Give(1999, 1999, "hero.record = -9")
      .Run("expect hero.record == -9; expect hero.clairvoyant == 0; expect hero.protection == 0");
}

TEST_CASE("A generous pious gift adds clairvoyance", "[temple.give.pious]") {
  const int turns = GENERATE(500, 999);
  const Play play = Give(
      2000, 5999, "hero.clairvoyant = 11\nforce.'temple.give.pious' = " + std::to_string(turns));
  CHECK(play.Number("hero.clairvoyant") == 10 + turns);
  Give(2000, 6000, "hero.record = -6")
      .Run("expect hero.clairvoyant == 0; expect hero.record == -6");
}

TEST_CASE("It helps the record only of a coaligned sinner", "[temple.give.pious]") {
  Give(2000, 2000, "hero.record = -6").Run("expect hero.record == -5");
  Give(2000, 2000, "hero.record = -5").Run("expect hero.record == -5");
  Give(2000, 2000, "hero.record = -6", "neutral").Run("expect hero.record == -6");
}

TEST_CASE("The first protection is 2 to 4, and later ones 1", "[temple.give.protection]") {
  const int first = GENERATE(2, 4);
  Play play = Give(4000, 20000, "force.'temple.give.protection:first' = " + std::to_string(first),
                   "chaotic");
  CHECK(play.Number("hero.protection") == first);
  CHECK(play.Run("chat priest; answer 4000").Number("hero.protection") == first + 1);
  play.game().hero.protection = 0;
  play.Run("chat priest; answer 4000; expect hero.protection == 1");
}

TEST_CASE("From 9 points protection is a gamble, and at 20 it ends", "[temple.give.protection]") {
  const auto [points, roll, granted] =
      GENERATE(table<int, std::string, bool>({{8, "fail", true},
                                              {9, "fail", false},
                                              {9, "pass", true},
                                              {19, "pass", true},
                                              {20, "pass", false}}));
  const Play play = Give(4000, 4000,
                         "hero.protection = " + std::to_string(points) +
                             "\nforce.'temple.give.protection' = '" + roll + "'");
  CHECK(play.Number("hero.protection") == points + (granted ? 1 : 0));
  CHECK(play.Number("hero.record") == (granted ? 0 : 2));
}

TEST_CASE("The gamble is one in P", "[temple.give.protection]") {
  Play play = Visit({}, "hero.gold = 4000\nhero.protection = 10").Run("chat priest");
  int granted = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Reseed(play.game(), seed);
    granted += Play(play).Run("answer 4000").Number("hero.protection") == 11 ? 1 : 0;
  }
  CHECK(granted == Approx(30).margin(13));
}

TEST_CASE("A large gift helps only the generous and coaligned", "[temple.give.large]") {
  Give(6000, 17999).Run("expect hero.record == 2");
  Give(6000, 18000).Run("expect hero.record == 0");
  Give(6000, 6000, "", "neutral").Run("expect hero.record == 0");
}

TEST_CASE("It clears a negative record once in 5000 turns", "[temple.give.large]") {
  Give(6000, 6000, "hero.record = -30\nturn = 5000").Run("expect hero.record == -28");
  Give(6000, 6000, "hero.record = 0\nturn = 5001").Run("expect hero.record == 2");

  Play play = Give(6000, 12000, "hero.record = -30\nturn = 5001").Run("expect hero.record == 0");
  play.game().hero.record = -30;
  play.game().turn = 10001;
  Play(play).Run("chat priest; answer 6000; expect hero.record == -28");
  play.Run("wait; chat priest; answer 6000; expect hero.record == 0");
}

TEST_CASE("Gifts at level 10 to a cross-aligned priest", "[observed]") {
  const std::string rules = "ruleset = 'nethack'\nforce.'temple.give.protection:first' = 3";
  const char* nothing =
      "expect hero.clairvoyant == 0; expect hero.armor_class == 10; expect hero.record == 0";
  Give(1999, 1999, rules, "chaotic").Run(nothing);
  Give(2000, 6000, rules, "chaotic").Run(nothing);
  Give(2000, 4000, rules, "chaotic").Run("expect hero.clairvoyant > 0");

  Play play = Give(4000, 15999, rules, "chaotic").Run("expect hero.armor_class == 7");
  play.Run("chat priest; answer 5999; expect hero.armor_class == 6");
  play.Run("chat priest; answer 6000; expect hero.armor_class == 6; expect hero.record == 0");
}

}  // namespace yendor::test
