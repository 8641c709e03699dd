#include <string>

#include "combat/arena.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr const char* kVendetta = R"(
dead = ["wizard"]
force."wizard.harass:delay" = 50
force."base.hit.monster" = "fail"
force."base.effects:spell" = 2
)";

// Stops just after his first blow, which is the given face of the die.
Play Harassed(int face, const std::string& changes = "") {
  Play play(std::string(kArena) + kVendetta + Force("wizard.harass", face), changes);
  play.Run("wait 50; expect fired(wizard.harass) == 0; wait");
  return play;
}

TEST_CASE("Harassment starts with the Wizard's first death", "[wizard.harass]") {
  Play play = Arena({Dummy("wizard", 1), Pass("base.hit.hero"), Force("wizard.harass", 1)});
  play.Run("wait 260; expect fired(wizard.harass) == 0");
  CHECK(OddsOf(Arena({"dead = ['wizard']"}), {.verb = Verb::kWait}, "wizard.harass:delay") ==
        "50..249");
  play.Run("attack foe; wait 49; expect fired(wizard.harass) == 0");
  play.Run("wait 200; expect fired(wizard.harass) > 0");
}

TEST_CASE("Twice in six nothing comes of it, and it comes again", "[wizard.harass]") {
  Harassed(GENERATE(1, 2), "hero.items = ['dagger']")
      .Run("expect dagger.cursed == 0 and game.level.monsters.count == 0")
      .Run("wait 49; expect fired(wizard.harass) == 1; wait; expect fired(wizard.harass) == 2");
}

TEST_CASE("He curses, wakes and summons", "[wizard.harass]") {
  Harassed(3, "hero.items = ['dagger']").Run("expect dagger.cursed == 1");
  Harassed(4, Foe("newt", "asleep = true", 15)).Run("expect foe.asleep == 0");
  Harassed(5, Pass("wizard.harass:monsters")).Run("expect game.level.monsters.count >= 1");
  Harassed(5, Force("wizard.harass:monsters", 4)).Run("expect game.level.monsters.count == 4");
}

TEST_CASE("He returns, but never as two", "[wizard.harass]") {
  Harassed(6).Run(
      "expect wizard.x <= 3 and wizard.hostile == 1; wait 50; expect count(wizard) == 1");
}

TEST_CASE("A stolen Amulet falls where he dies", "[wizard.harass][win.route]") {
  Play play =
      Arena({Foe("wizard", "hp = 1"), "hero.items = ['amulet_of_yendor']", Pass("base.hit.monster"),
             Pass("base.hit.hero"), Force("base.effects:spell", 1)});
  play.Run("wait; expect amulet_of_yendor.carried == 0; attack foe; move e");
  play.Run("pickup amulet_of_yendor; expect amulet_of_yendor.carried == 1");
}

TEST_CASE("He follows from another level, with what he carries", "[wizard.harass][win.route]") {
  Play play =
      Arena({Placing({At(2, 2, "terrain = 'down_stair'"),
                      At(15, 2, "monster = 'wizard', frozen = 99, items = ['amulet_of_yendor']")}),
             Force("wizard.harass", 6), Fail("base.spawn.rate"), "audits = ['save']"});
  play.game().harassed_on = 3;
  const Play before = play.Run("down; expect count(wizard) == 0");
  play.Run("wait; expect count(wizard) == 1; expect count(amulet_of_yendor) == 1");
  Play clone = before;
  CHECK(clone.game().departed->front()->level.monsters.size() == 1);
  CHECK(play.game().departed->front()->level.monsters.size() == 0);
}

TEST_CASE("He is waiting on the Plane of Earth", "[wizard.harass]") {
  Play play(R"(hero = { hp = 900, items = ["amulet_of_yendor"] })",
            GENERATE("", "dead = ['wizard']"));
  play.Run("up; expect hero.branch == planes; expect count(wizard) == 1");
}

TEST_CASE("Monsters appear faster once he has died", "[wizard.harass][base.spawn.rate]") {
  const Action wait{.verb = Verb::kWait};
  CHECK(OddsOf(Arena({"spawns = true"}), wait, "base.spawn.rate") == "1/70");
  CHECK(OddsOf(Arena({"spawns = true", "dead = ['wizard']"}), wait, "base.spawn.rate") == "1/25");
}

}  // namespace
}  // namespace yendor::test
