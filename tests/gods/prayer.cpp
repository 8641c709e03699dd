// Praying.
#include "support/play.h"

namespace yendor::test {
namespace {

constexpr std::string_view kReadyToPray = R"(
map = '''
-----
|...|
|.@.|
|...|
-----
'''
hero = { alignment = "lawful", hp = 70, max_hp = 70, level = 5, prayer_timeout = 0 }
force."base.prayer.fail" = 0
)";

Play Prayed(const std::string& changes) { return Play(kReadyToPray, changes).Run("pray"); }

bool IsAccepted(const std::string& changes) { return Prayed(changes).Said("gods.prayer_heard"); }

}  // namespace

TEST_CASE("A prayer takes three turns", "[base.prayer]") {
  Prayed("").Run("expect base.prayer; expect not base.prayer.fail; expect game.turn == 4");
}

TEST_CASE("The worse the trouble, the sooner the hero may pray", "[base.prayer]") {
  const auto [trouble, limit] = GENERATE(
      table<std::string, int>({{"", 0}, {"hero.blind = 50", 100}, {"hero.sick = 50", 200}}));
  CHECK(IsAccepted(trouble + "\nhero.prayer_timeout = " + std::to_string(limit)));
  CHECK_FALSE(IsAccepted(trouble + "\nhero.prayer_timeout = " + std::to_string(limit + 1)));
}

TEST_CASE("Bad luck, a bad record, anger and Gehennom each bar a prayer", "[base.prayer]") {
  const Play play =
      Prayed(GENERATE("hero.luck = -1", "hero.record = -1", "hero.anger = 1",
                      "hero.items = [{ item = 'luckstone', buc = 'cursed' }]", "level = 'valley'"));
  CHECK(play.Said("gods.prayer_refused"));
  CHECK(play.Number("hero.luck") >= -1);  // It was not too soon.
}

TEST_CASE("Only an accepted prayer shields the hero, and only while it lasts", "[base.prayer]") {
  const std::string attacker =
      "place = [{ at = [1, 1], monster = 'jackal' }]\nforce.'base.hit.monster' = 'pass'\n";
  Prayed(attacker).Run("expect hero.hp == 70; wait; expect hero.hp < 70");
  Prayed(attacker + "hero.anger = 1").Run("expect hero.hp < 70 and game.turn == 4");
}

TEST_CASE("The new timeout is 350, times or divided by 1 to 2", "[base.prayer]") {
  const auto [factor, longer, timeout] = GENERATE(table<std::string, std::string, int>(
      {{"100", "pass", 350}, {"200", "pass", 700}, {"200", "fail", 175}, {"140", "fail", 250}}));
  const Play play = Prayed("force.'base.prayer:factor' = " + factor +
                           "\nforce.'base.prayer:longer' = '" + longer + "'");
  CHECK(play.Number("hero.prayer_timeout") == timeout);
}

TEST_CASE("Every major trouble is cured at once, and no minor one", "[base.prayer.trouble]") {
  Prayed("hero = { stoning = 5, strangled = 5, sick = 9, nutrition = 50, hp = 3, blind = 50 }")
      .Run(R"(expect base.prayer.trouble
              expect hero.stoning == 0 and hero.strangled == 0 and hero.sick == 0
              expect hero.nutrition > 890 and hero.hp == 70 and hero.blind > 0)");
}

TEST_CASE("A trouble that would kill during the prayer is still cured", "[base.prayer.trouble]") {
  Prayed(GENERATE("hero.stoning = 1", "hero.strangled = 2", "hero.sick = 3"))
      .Run("expect base.prayer.trouble; wait 9; expect game.status == playing");
}

TEST_CASE("Five hit points, or a seventh, are major trouble", "[base.prayer.trouble]") {
  const auto [health, major] = GENERATE(table<std::string, bool>({{"hp = 10", true},
                                                                  {"hp = 11", false},
                                                                  {"hp = 5, max_hp = 14", true},
                                                                  {"hp = 6, max_hp = 14", false}}));
  CHECK(IsAccepted("hero = { prayer_timeout = 200, " + health + " }") == major);
}

TEST_CASE("The cure for strangling destroys the amulet", "[base.prayer.trouble]") {
  Play(kReadyToPray, "hero.items = [{ item = 'amulet_of_strangulation', buc = 'cursed' }]")
      .Run("wear amulet_of_strangulation; pray; wait 9")
      .Run("expect game.status == playing and count(amulet_of_strangulation) == 0");
}

TEST_CASE("A hero in lava is lifted out", "[base.prayer.trouble]") {
  Play(kReadyToPray, "map = '@L'\nhero.properties = ['fire_resistance']")
      .Run("move e; expect hero.sinking > 0; pray; expect hero.sinking == 0 and hero.x == 0");
}

TEST_CASE("One minor trouble is cured: gear, else blindness, else hunger",
          "[base.prayer.trouble]") {
  const std::string hungry = "hero.nutrition = 140\n";
  const std::string blind = hungry + "hero.blind = 50\n";
  Prayed(blind + "hero.items = [{ item = 'helmet', buc = 'cursed', worn = true }]")
      .Run("expect helmet.cursed == 0 and hero.blind > 0 and hero.nutrition < 140");
  Prayed(blind + "hero.items = [{ item = 'helmet', buc = 'cursed' }]")
      .Run("expect helmet.cursed == 1 and hero.blind == 0 and hero.nutrition < 140");
  Prayed(hungry).Run("expect hero.nutrition > 890");
}

TEST_CASE("Praying too soon costs 3 luck and angers the god", "[base.prayer.fail]") {
  Prayed("hero = { prayer_timeout = 201, hp = 3 }")
      .Run("expect base.prayer.fail; expect hero.luck == -3 and hero.anger == 1 and hero.hp < 9");
}

TEST_CASE("A refusal brings nothing, a lost level, curses or a minion", "[base.prayer.fail]") {
  const int roll = GENERATE(0, 1, 2, 3);
  const Play play = Prayed(
      "hero = { anger = 1, items = [{ item = 'apple' }] }\n"
      "force.'base.prayer.fail' = " +
      std::to_string(roll));
  CHECK(play.Number("hero.level") == (roll == 1 ? 4 : 5));
  CHECK(play.Number("apple.cursed") == (roll == 2 ? 1 : 0));
  CHECK(play.Number("count(angel)") == (roll == 3 ? 1 : 0));
}

TEST_CASE("Each god sends its own kind of minion", "[base.minion]") {
  const auto [god, roll, minion] = GENERATE(table<std::string, std::string, std::string>({
      {"lawful", "0", "angel"},
      {"chaotic", "0", "barbed_devil"},
      {"neutral", "0", "earth_elemental"},
      {"neutral", "3", "water_elemental"},
  }));
  Play play = Prayed("hero = { anger = 1, alignment = '" + god + "' }\n" +
                     "force = { 'base.prayer.fail' = 3, 'base.minion' = " + roll + " }");
  CHECK(play.Run("expect base.minion").Number(minion + ".hostile") == 1);
}

TEST_CASE("Only an accepted prayer takes off the ball and chain", "[base.chained]") {
  Prayed("hero.chained = true").Run("expect base.chained; expect hero.chained == 0");
  Prayed("hero = { chained = true, anger = 1 }").Run("expect hero.chained == 1");
}

TEST_CASE("The ball and chain weighs 480", "[base.chained]") {
  // The hero can carry 550 unburdened; a ration weighs 20.
  const auto turn_after_four_steps = [](const std::string& rations) {
    return Play(kReadyToPray,
                "hero = { chained = true, strength = 10, constitution = 10, items = "
                "[{ item = 'food_ration', count = " +
                    rations + " }] }")
        .Run("move e; move w; move e; move w")
        .Number("game.turn");
  };
  CHECK(turn_after_four_steps("3") == 5);
  CHECK(turn_after_four_steps("4") > 5);
}

TEST_CASE("An accepted prayer blesses the water on a coaligned altar", "[base.holy]") {
  const auto [god, anger, blessed] = GENERATE(table<std::string, std::string, int>(
      {{"lawful", "0", 1}, {"lawful", "1", 0}, {"neutral", "0", 0}}));
  const Play play = Prayed(
      "hero = { anger = " + anger + ", items = [{ item = 'potion_of_water', tag = 'held' }] }\n" +
      "place = [{ at = '@', altar = '" + god + R"(' }, { at = '@', item = 'potion_of_booze' },
                { at = '@', item = 'potion_of_water', buc = 'cursed', tag = 'laid' }])");
  CHECK(play.Number("laid.blessed") == blessed);
  CHECK(play.Fired("base.holy") == blessed);
  CHECK(play.Number("held.blessed") == 0);
  CHECK(play.Number("potion_of_booze.blessed") == 0);
}

}  // namespace yendor::test
