// Offering the Amulet, real or fake.
#include "astral/scenes.h"

namespace yendor::test {

TEST_CASE("Only an Astral altar underfoot will do, for the real Amulet or a fake",
          "[astral.offer.place]") {
  const std::string where =
      GENERATE("place = [{ at = [4, 2], altar = 'lawful' }]\n",
               "level = 'minetown'\nplace = [{ at = '@', altar = 'lawful' }]\n");
  const std::string refused =
      "expect astral.offer.place; expect game.turn == 1 and hero.record == 0";
  Play real(kAtAnAltar, where);
  Play fake(kAtAnAltar, where + kUnknownFake);
  real.Run("offer amulet_of_yendor").Run(refused);
  fake.Run("offer fake_amulet").Run(refused).Run("expect fake_amulet.known == 0");
  CHECK(real.HeroEvents() == fake.HeroEvents());
}

TEST_CASE("The real Amulet on the hero's own altar wins",
          "[astral.offer.right][astral.offer.win]") {
  const std::string god = GENERATE("lawful", "neutral", "chaotic");
  Play play = OnAltar(god, "hero.record = -3\nhero.alignment = '" + god + "'");
  play.Run(R"(offer amulet_of_yendor
              expect astral.offer.right
              expect astral.offer.win
              expect game.status == ascended and hero.record == 7 and count(amulet_of_yendor) == 0)");
  CHECK_FALSE(play.ErrorOf("wait").empty());
}

TEST_CASE("The Amulet may be offered worn, or from where it lies", "[astral.offer.right]") {
  const std::string first = GENERATE("wear amulet_of_yendor", "drop amulet_of_yendor");
  OnAltar("lawful").Run(first).Run("offer amulet_of_yendor; expect game.status == ascended");
}

TEST_CASE("Record, luck and anger are no bar to winning", "[astral.offer.win][observed]") {
  OnAltar("lawful", "ruleset = 'nethack'\nhero = { record = -1, luck = -3, anger = 4 }")
      .Run("offer amulet_of_yendor; expect game.status == ascended");
}

TEST_CASE("Each offering on a wrong altar costs a turn and 99 record", "[astral.offer.wrong]") {
  OnAltar(GENERATE("neutral", "chaotic")).Run(R"(
      offer amulet_of_yendor
      expect astral.offer.wrong
      expect not astral.offer.right
      offer amulet_of_yendor
      expect hero.record == -198 and game.turn == 3
      expect game.status == playing and amulet_of_yendor.carried == 1)");
}

TEST_CASE("In the real game a wrong altar ends in escape", "[option.wrong_altar][observed]") {
  OnAltar("chaotic", GENERATE("options.wrong_altar = 'nethack'", "ruleset = 'nethack'"))
      .Run("offer amulet_of_yendor; expect astral.offer.wrong")
      .Run("expect game.status == escaped and hero.record == -99 and count(amulet_of_yendor) == 0");
}

TEST_CASE("An unidentified fake costs 99 record and 1 luck on any altar",
          "[astral.fake.record][astral.fake.unknown]") {
  OnAltar(GENERATE("lawful", "neutral", "chaotic"), kUnknownFake).Run(R"(
      offer fake_amulet
      expect astral.fake.record
      expect astral.fake.unknown
      expect not astral.fake.known
      expect hero.record == -99 and hero.luck == -1 and hero.anger == 0 and game.turn == 2
      expect fake_amulet.known == 1 and fake_amulet.carried == 1)");
}

TEST_CASE("A known fake on the hero's own altar is punished", "[astral.fake.known]") {
  OnAltar("lawful", kKnownFake + "force.'astral.punish' = 0").Run(R"(
      offer fake_amulet
      expect astral.punish
      expect not astral.smite
      expect not astral.fake.unknown
      expect hero.record == -99 and hero.luck == -3 and hero.anger == 4
      expect fake_amulet.carried == 1)");
}

TEST_CASE("A known fake on another altar brings a smiting", "[astral.fake.known]") {
  OnAltar("chaotic", kKnownFake + kProofAgainstSmiting).Run(R"(
      offer fake_amulet
      expect astral.smite
      expect not astral.punish
      expect hero.record == -99 and hero.luck == -3 and hero.anger == 3)");
}

TEST_CASE("In the real game a fake costs no record, and then 1", "[option.fake_amulet][observed]") {
  const auto [god, anger] = GENERATE(table<std::string, int>({{"lawful", 4}, {"chaotic", 3}}));
  const std::string rules = GENERATE("options.fake_amulet = 'nethack'", "ruleset = 'nethack'");
  Play play = OnAltar(god, kUnknownFake + kProofAgainstSmiting + rules);
  play.Run(R"(offer fake_amulet
              expect hero.luck == -1 and hero.record == 0
              expect fake_amulet.known == 1 and fake_amulet.carried == 1
              offer fake_amulet
              expect hero.luck == -4 and hero.record == -1)");
  CHECK(play.Number("hero.anger") == anger);
}

}  // namespace yendor::test
