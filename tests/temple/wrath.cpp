#include "state/game.h"
#include "temple/scene.h"

namespace yendor::test {
namespace {

constexpr const char* kArmed = R"(
hero.items = [
  { item = "dart", count = 20 },
  { item = "wand_of_cold", charges = 8 },
  { item = "wand_of_striking", charges = 8 },
]
hero.properties = ["cold_resistance"]
)";

Shrine MolochsTemple(Stands hero) {
  return {.hero = hero, .altar = "moloch", .priest = "monster = 'high_priest', hp = 900"};
}

int Bolts(const Play& play) {
  return static_cast<int>(std::ranges::count_if(play.HeroEvents(), [](const std::string& event) {
    return event.starts_with("temple.wrath.bolt temple.bolt_falls");
  }));
}

}  // namespace

TEST_CASE("The first attack on a priest changes the record, by any means", "[temple.anger]") {
  const std::string attack =
      GENERATE("attack w", "throw dart w", "zap wand_of_cold w", "zap wand_of_striking w");
  const auto [altar, record] = GENERATE(table<std::string, int>({{"lawful", -5}, {"chaotic", 2}}));
  Play play = Visit({.altar = altar}, kArmed).Run(attack + "; expect temple.anger");
  play.Run("expect priest.hostile == 1; " + attack + "; expect not temple.anger");
  CHECK(play.Number("hero.record") == record);
}

TEST_CASE("A melee miss angers a priest unless he is helpless", "[temple.anger]") {
  Visit({}, "force.'base.hit.hero' = 'fail'").Run("attack priest; expect hero.record == -5");
  Visit({.priest = "monster = 'priest', frozen = 9"}, "force.'base.hit.hero' = 'fail'")
      .Run(
          "attack priest; expect priest.peaceful == 1; expect hero.record == 0; expect "
          "temple.wrath.inside");
}

TEST_CASE("Only a melee hit angers the watch", "[temple.anger]") {
  const Shrine town{
      .others =
          "{ at = [9, 1], monster = 'watchman' }, { at = [9, 3], monster = 'watch_captain' }, "};
  Visit(town).Run("attack priest; expect watchman.hostile == 1; expect watch_captain.hostile == 1");
  Visit(town, "force.'base.hit.hero' = 'fail'").Run("attack priest; expect watchman.hostile == 0");
  Visit(town, kArmed).Run("throw dart w; expect watchman.hostile == 0");
}

TEST_CASE("Every attack from inside draws exactly one bolt",
          "[temple.wrath.inside][option.temple_wrath]") {
  const std::string rules = GENERATE("", "ruleset = 'nethack'\noptions.temple_wrath = 'guide'\n");
  Play play = Visit({}, rules + kArmed + "force.'base.hit.hero' = ['pass', 'fail']");
  // The ray rebounds from the west wall and crosses him twice.
  for (const char* attack :
       {"attack w", "attack w", "throw dart w", "zap wand_of_cold w", "zap wand_of_striking w"}) {
    CAPTURE(attack);
    CHECK(Bolts(play.Run(attack).Run("expect temple.wrath.inside")) == 1);
  }
  play.Run("expect hero.anger == 0");
}

TEST_CASE("The killing blow draws a bolt, and so does an attack from the doorway",
          "[temple.wrath.inside]") {
  CHECK(Bolts(Visit({.priest = "monster = 'priest', hp = 1"}).Run("attack priest")) == 1);
  CHECK(Bolts(Visit({.hero = Stands::kOutside}, kArmed).Run("move w; throw dart w")) == 1);
}

TEST_CASE("A temple that is not intact draws no bolt", "[temple.wrath.inside]") {
  Visit({.altar = "chaotic", .priest = "monster = 'priest', alignment = 'neutral'"})
      .Run("attack priest; expect temple.anger; expect not temple.wrath.bolt");
}

TEST_CASE("By the game's rule, only rays and half the melee hits draw a bolt",
          "[option.temple_wrath]") {
  const std::string rules = GENERATE("ruleset = 'nethack'", "options.temple_wrath = 'nethack'");
  Play play = Visit({}, rules + kArmed + R"(
force."base.hit.hero" = ["fail", "pass"]
force."base.rays" = "fail"
force."temple.wrath.inside" = ["fail", "pass"]
)");
  CHECK(Bolts(play.Run("attack w")) == 0);
  CHECK(Bolts(play.Run("attack w")) == 0);
  CHECK(Bolts(play.Run("attack w")) == 1);
  CHECK(Bolts(play.Run("throw dart w")) == 0);
  CHECK(Bolts(play.Run("zap wand_of_striking w")) == 0);
  CHECK(Bolts(play.Run("zap wand_of_cold w")) == 1);
}

TEST_CASE("Melee on a cross-aligned priest in his temple", "[observed][temple.wrath.bolt]") {
  Play play = Visit({.altar = "chaotic"}, "ruleset = 'nethack'");
  int bolts = 0;
  int64_t blindness = 0;
  for (uint64_t seed = 0; seed < 140; ++seed) {
    Reseed(play.game(), seed);
    const Play struck = Play(play).Run("attack priest; expect hero.record == 2");
    bolts += Bolts(struck);
    blindness += struck.Number("hero.blind");
  }
  CHECK(bolts == Approx(70).margin(15));
  CHECK(blindness / bolts == Approx(153).margin(12));

  Visit({.altar = "chaotic"},
        "ruleset = 'nethack'\nforce.'base.hit.hero' = 'fail'\nforce.'temple.wrath.inside' = 'pass'")
      .Run("attack priest; attack priest; expect fired(temple.wrath.bolt) == 0");
}

TEST_CASE("Darts from outside the door draw no bolt", "[temple.wrath.outside][observed]") {
  const std::string ruleset = GENERATE("guide", "nethack");
  Play play = Visit({.hero = Stands::kOutside, .altar = "chaotic"},
                    "force.'temple.wrath.outside' = 'pass'\nruleset = '" + ruleset + "'" + kArmed);
  for (int dart = 0; dart < 9; ++dart) play.Run("throw dart w");
  play.Run("expect priest.hp < 892; expect fired(temple.wrath.bolt) == 0; expect hero.record == 2");
}

TEST_CASE("Moloch answers half the harm done from outside",
          "[temple.wrath.outside][option.moloch_wrath]") {
  const std::string rules = GENERATE("", "ruleset = 'nethack'\noptions.moloch_wrath = 'guide'");
  Play play = Visit(MolochsTemple(Stands::kOutside), rules + kArmed + R"(
force."base.missiles" = ["pass", "fail", "pass"]
force."temple.wrath.outside" = ["fail", "pass"]
)");
  CHECK(Bolts(play.Run("throw dart w")) == 0);
  CHECK(Bolts(play.Run("throw dart w")) == 0);
  CHECK(Bolts(play.Run("throw dart w; expect temple.wrath.outside")) == 1);
}

TEST_CASE("Moloch's chance is one in two", "[temple.wrath.outside]") {
  Play play = Visit(MolochsTemple(Stands::kOutside), kArmed);
  int bolts = 0;
  for (uint64_t seed = 0; seed < 140; ++seed) {
    Reseed(play.game(), seed);
    bolts += Bolts(Play(play).Run("throw dart w"));
  }
  CHECK(bolts == Approx(70).margin(15));
}

TEST_CASE("Moloch avenges neither a lesser priest nor, by the game's rule, any",
          "[option.moloch_wrath]") {
  const std::string certain = std::string(kArmed) + "force.'temple.wrath.outside' = 'pass'\n";
  CHECK(Bolts(Visit({.hero = Stands::kOutside, .altar = "moloch"}, certain).Run("throw dart w")) ==
        0);
  const std::string spared = certain + "options.moloch_wrath = 'nethack'";
  CHECK(Bolts(Visit(MolochsTemple(Stands::kOutside), spared).Run("throw dart w")) == 0);
  CHECK(Bolts(Visit(MolochsTemple(Stands::kInside), spared).Run("throw dart w")) == 1);
}

TEST_CASE("The bolt hurts only if it hits a hero with no defence, and always blinds",
          "[temple.wrath.bolt]") {
  const auto [changes, damage] = GENERATE(table<std::string, int>({
      {"force.'temple.wrath.bolt:damage' = 6", 6},
      {"force.'temple.wrath.bolt:damage' = 36", 36},
      {"force.'temple.wrath.bolt:hit' = 'fail'", 0},
      {"hero.properties = ['reflection']", 0},
      {"hero.properties = ['shock_resistance']", 0},
  }));
  const int turns = GENERATE(6, 300);
  Play play = Visit({}, changes + "\nforce.'base.damage' = 1\nhero.strength = 10\n" +
                            "force.'temple.wrath.bolt:blind' = " + std::to_string(turns));
  play.Run("attack priest; expect priest.hp >= 899");
  CHECK(play.Number("hero.hp") == 2000 - damage);
  CHECK(play.Number("hero.blind") == turns - 1);
}

TEST_CASE("Armor turns the bolt as it does a ray", "[temple.wrath.bolt]") {
  // At armor class -17 the bolt needs a d20 below 1.
  CHECK(Visit({}, "hero.protection = 27").Run("attack priest").Said("temple.bolt_misses"));
  CHECK(Visit({}, "hero.protection = 7").Run("attack priest").Said("temple.bolt_strikes"));
}

TEST_CASE("The bolt can kill, and a saved life is still blinded", "[temple.wrath.bolt]") {
  Visit({}, "hero.hp = 5").Run("attack priest; expect game.status == died");
  Visit({}, "hero.hp = 5\nhero.items = [{ item = 'amulet_of_life_saving', worn = true }]")
      .Run("attack priest; expect game.status == playing; expect hero.blind > 0");
}

TEST_CASE("What killing a priest is worth", "[temple.kill][temple.kill.k]") {
  const auto [species, god, hero, k] = GENERATE(table<std::string, std::string, std::string, int>({
      {"priest", "lawful", "lawful", -15},
      {"priest", "chaotic", "lawful", -15},
      {"priest", "moloch", "lawful", 0},
      {"high_priest", "moloch", "lawful", 0},
      {"high_priest", "lawful", "lawful", -15},
      {"high_priest", "chaotic", "lawful", 5},
      {"high_priest", "neutral", "neutral", -9},
      {"high_priest", "neutral", "lawful", 0},
      {"priest", "lawful", "chaotic", -15},
  }));
  CAPTURE(species, god, hero);
  const bool astral = species == "high_priest" && god != "moloch";
  Play play = Visit({.altar = god, .priest = "hp = 1, hostile = true, monster = '" + species + "'"},
                    "hero.record = -40\nhero.protection = 4\nhero.properties = ['telepathy']\n"
                    "hero.alignment = '" +
                        hero + (astral ? "'\nlevel = 'astral'" : "'"));
  play.Run("attack w; expect temple.kill; expect temple.kill.k");

  const bool murder = k <= 0 && hero != "chaotic";
  CHECK(play.Number("hero.record") == -40 + (god == hero ? -2 : 2) + k);
  CHECK(play.Number("hero.protection") == (god == hero ? 0 : 4));
  CHECK(play.Number("hero.luck") == (murder ? -2 : 0));
  CHECK(play.Number("hero.telepathy") == (murder ? 0 : 1));
}

TEST_CASE("Killing a peaceful priest outright costs the anger too", "[temple.kill]") {
  Visit({.priest = "monster = 'priest', hp = 1"})
      .Run("attack w; expect hero.record == -22; expect hero.luck == -2");
}

TEST_CASE("The roused high priest of Moloch is worth 20", "[temple.kill.k][temple.sanctum]") {
  Play play = Visit(
      {.hero = Stands::kOutside, .altar = "moloch", .priest = "monster = 'high_priest', hp = 1"},
      std::string("level = 'sanctum'\nhero.record = -40") + kArmed);
  play.Run("move w; throw dart w; expect hero.record == -18; expect hero.luck == 0");
}

TEST_CASE("Destroying the altar angers the priest and ends his ministry",
          "[temple.altar.spoiled]") {
  const auto [altar, hostile, record] = GENERATE(table<std::string, std::string, int>(
      {{"lawful", "false", -5}, {"neutral", "false", 2}, {"lawful", "true", 0}}));
  Play play =
      Visit({.altar = altar, .priest = "monster = 'priest', frozen = 99, hostile = " + hostile},
            "hero.items = [{ item = 'wand_of_digging' }]\nhero.properties = ['levitation']");
  play.Run("move nw; move sw; zap wand_of_digging down; expect temple.altar.spoiled");
  play.Run("expect priest.hostile == 1; expect count(altar) == 0");
  CHECK(play.Number("hero.record") == record);
  play.Run("attack priest; expect not temple.anger; expect not temple.wrath.bolt");
  play.Run("move ne; move se; move e 3; move w; expect temple.enter.ghost");
}

}  // namespace yendor::test
