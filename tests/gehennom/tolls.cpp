#include <string>

#include "combat/arena.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

// A neutral hero with 1000 gold, across the room from a lord who will ask 50% of it.
Play Meet(const std::string& lord, const std::string& changes = "") {
  return Play(std::string(kArena) + Foe(lord, "asleep = true", 12) + R"(
    hero.gold = 1000
    force."demon.bribe.price" = 30
    force."base.hit.monster" = "fail"
    force."base.effects:spell" = 2
  )",
              changes);
}

TEST_CASE("A lord wakes at the sight of the hero, comes, and leaves when paid", "[demon.bribe]") {
  Play play =
      Meet(GENERATE("asmodeus", "baalzebub", "orcus", "juiblex"), "audits = ['save', 'refusal']");
  play.Run("expect foe.peaceful == 1; wait 9; expect game.prompt == bribe; expect foe.x <= 3");
  play.Run("answer 500; expect hero.gold == 500; expect game.level.monsters.count == 0");
  play.Run("expect count(gold) == 500; expect hero.record == 0");
}

TEST_CASE("A lord who cannot see the hero sleeps on", "[lair.fixed]") {
  Play(R"(
    map = '''
-------
|@.|.A|
-------
'''
    legend.A = { monster = "asmodeus", asleep = true })")
      .Run("wait 20; expect asmodeus.asleep == 1");
}

TEST_CASE("A lord does not ask a hero who cannot answer", "[demon.bribe]") {
  Meet("asmodeus", "hero.paralysed = 12")
      .Run("wait; wait; expect game.turn > 12; expect game.prompt == bribe");
}

TEST_CASE("A chat brings on the demand", "[demon.bribe]") {
  Arena({Foe("juiblex"), "hero.gold = 100"}).Run("chat foe; expect game.prompt == bribe");
}

TEST_CASE("A lord who is attacked first asks nothing", "[demon.bribe]") {
  Arena({Foe("asmodeus"), "hero.gold = 100", Fail("base.hit.monster")})
      .Run("attack foe; wait 3; expect foe.hostile == 1; expect fired(demon.bribe) == 0");
}

TEST_CASE("The toll is 21 to 100 percent of the purse", "[demon.bribe.price]") {
  const auto [end, toll] = GENERATE(table<int, int>({{1, 210}, {80, 1000}}));
  Play play = Meet("asmodeus", Force("demon.bribe.price", end));
  CHECK(play.Run("wait 9").game().schedule.question.amount == toll);
  CHECK(OddsOf(Arena({Foe("asmodeus"), "hero.gold = 9"}), {.verb = Verb::kWait},
               "demon.bribe.price") == "1..80");
  CHECK(Meet("asmodeus", "hero.gold = 1").Run("wait 9").game().schedule.question.amount == 1);
}

TEST_CASE("A short payment passes only if d40 exceeds the shortfall", "[demon.bribe.price]") {
  Meet("asmodeus", Force("demon.bribe.price:shortfall", 11))
      .Run("wait 9; answer 490; expect count(asmodeus) == 0; expect hero.gold == 510");
  Meet("asmodeus", Force("demon.bribe.price:shortfall", 10))
      .Run("wait 9; answer 490; expect foe.hostile == 1; expect hero.gold == 510");
  Meet("asmodeus", Pass("demon.bribe.price:shortfall"))
      .Run("wait 9; answer -7; expect foe.hostile == 1; expect hero.gold == 1000");
}

TEST_CASE("No gold, or Excalibur in hand, means a fight", "[demon.bribe.price]") {
  const std::string affront =
      GENERATE("hero.gold = 0", "hero.items = [{ item = 'excalibur', worn = true }]");
  Meet("asmodeus", affront).Run("wait 5; expect foe.hostile == 1; expect game.turn == 6");
  Meet("asmodeus", "hero.items = ['excalibur']").Run("wait 5; expect game.prompt == bribe");
}

TEST_CASE("A lord halves or doubles the toll of his own alignment", "[option.bribe_coaligned]") {
  const auto [lord, alignment] =
      GENERATE(table<std::string, std::string>({{"asmodeus", "lawful"},
                                                {"baalzebub", "lawful"},
                                                {"orcus", "chaotic"},
                                                {"juiblex", "chaotic"}}));
  const std::string hero = "hero.alignment = '" + alignment + "'\n";
  CHECK(Meet(lord, hero).Run("wait 9").game().schedule.question.amount == 250);

  Play doubled =
      Meet(lord, hero + "options.bribe_coaligned = 'nethack'\n" + Force("demon.bribe.price", 40));
  CHECK(doubled.Run("wait 9").game().schedule.question.amount == 1200);
  doubled.Run("answer 1200; expect hero.gold == 0; expect foe.hostile == 1");
}

TEST_CASE("Under nethack only two lords take bribes", "[option.bribable_demons]") {
  const auto [lord, peaceful] = GENERATE(
      table<std::string, int>({{"asmodeus", 1}, {"baalzebub", 1}, {"orcus", 0}, {"juiblex", 0}}));
  CHECK(Meet(lord, "options.bribable_demons = 'nethack'").Number("foe.peaceful") == peaceful);
}

TEST_CASE("Every lord but Juiblex can be beheaded or stoned", "[demon.weakness]") {
  const std::string lord = GENERATE("asmodeus", "baalzebub", "orcus", "juiblex");
  const std::string weapon = GENERATE("vorpal_blade", "cockatrice_corpse");
  Play play = Arena({Dummy(lord, 500), Pass("base.hit.hero"), Pass("base.special:behead"),
                     "hero.items = [{ item = 'gloves', worn = true }, { item = '" + weapon +
                         "', worn = true }]"});
  CHECK(play.Run("attack foe").Number("count(" + lord + ")") == (lord == "juiblex" ? 1 : 0));
}

Play SwallowedBy(const std::string& species) {
  Play play = Arena({Foe(species, "hostile = true, hp = 88"), Pass("base.hit.monster"),
                     Pass("base.effects:engulf"), "hero.items = ['wand_of_digging']"});
  WaitFor(play, "combat.engulfs");
  return play;
}

TEST_CASE("Juiblex sickens, and digging out of him leaves him 1 hit point",
          "[demon.juiblex.trick][demon.weakness]") {
  SwallowedBy("juiblex").Run(
      "expect hero.sick > 0; zap wand_of_digging e; expect hero.swallowed == 0; expect foe.hp == "
      "1");
  SwallowedBy("ochre_jelly").Run("zap wand_of_digging e; expect foe.hp == 88");
}

}  // namespace
}  // namespace yendor::test
