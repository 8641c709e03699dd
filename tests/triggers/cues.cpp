// The five events, the condition, and the order of firing.
#include "triggers/stage.h"

namespace yendor::test {
namespace {

const std::string kCounts = "do = { set = 'n', add = 1 } }";

TEST_CASE("A signal falls due at the end of its turn, and start comes with the level",
          "[on.signal]") {
  Wired(
      "{ on = { signal = 'start' }, do = [{ set = 'm', to = 7 }, { emit = 'bell', after = 2 }] }, "
      "{ on = { signal = 'bell' }, " +
      kCounts)
      .Run("expect m == 7; wait 2; expect n == 0; wait; expect n == 1; wait 9; expect n == 1");
}

TEST_CASE("A signal that fell due in the hero's absence falls on the return", "[on.signal]") {
  Wired(
      "{ on = { signal = 'start' }, do = { emit = 'bell', after = 9 } }, { on = { signal = 'bell' "
      "}, " +
      kCounts)
      .Run("move s; up; wait 20; down; expect n == 1");
}

TEST_CASE("A region is entered from outside, by any means, and left likewise", "[on.enter]") {
  Wired("{ on = { enter = 'b' }, " + kCounts +
        ", { on = { leave = 'b' }, do = { set = 'm', add = 1 } }")
      .Run("move e; expect n == 0; move e 2; expect n == 1 and m == 0; move e; expect m == 1");
  Wired("{ on = { enter = 'c', by = 'teleport' }, " + kCounts,
        "place = [{ at = 'a', trap = 'teleport', leads_to = 'c' }]")
      .Run("move e; expect n == 1");
  Wired("{ on = { enter = 'room', actor = 'hero' }, " + kCounts, "region.room = { around = '@' }")
      .Run("move s; up; down; expect n == 1");
  Wired("{ on = { enter = 'b', actor = 'jackal' }, " + kCounts,
        "place = [{ at = 'c', monster = 'jackal' }]")
      .Run("wait 9; expect n == 1");
}

TEST_CASE("Seeing fires each time that sight is gained", "[on.see]") {
  Wired("{ on = { see = 'bait' }, " + kCounts, kThreeNewts + "hero.items = ['blindfold']")
      .Run("wait 3; expect n == 1; apply blindfold; wait; apply blindfold; expect n == 2");
  Wired("{ on = { see = 'hero', actor = 'sentry' }, " + kCounts,
        "place = [{ at = 'c', monster = 'gnome', tag = 'sentry', frozen = 3, hostile = false }]")
      .Run("wait; expect n == 0; wait 5; expect n == 1");
}

TEST_CASE("An action carries its actor, target, item, amount and success", "[on.act]") {
  Wired(
      "{ on = { act = 'pickup', target = 'bait' }, do = { set = 'n', to = 'amount * 10 + "
      "actor.is_hero' } }",
      kThreeNewts)
      .Run("move se; pickup apple 2; expect n == 21");
  Wired(
      "{ on = { act = 'attack', item = 'dagger' }, do = { set = 'n', to = 'target.max_hp + "
      "success' } }",
      kThreeNewts + "hero.items = [{ item = 'dagger', worn = true }]")
      .Run("attack e; expect n == 10");
  Wired("{ on = { act = ['kick', 'drink'], success = true }, " + kCounts,
        "hero.items = ['potion_of_water']")
      .Run("quaff potion_of_water; expect n == 1");
  Wired("{ on = { act = 'any', at = 'a' }, " + kCounts)
      .Run("wait; move e; search; look; move e; expect n == 2");
}

TEST_CASE("A death carries its killer, and a removal is none", "[on.die][do.remove]") {
  const std::string watch = "{ on = { die = ['near', 'bait'], actor = 'hero' }, " + kCounts;
  Wired(watch + ", { on = { signal = 'start' }, do = { set = 'near.hp', to = 1 } }", kThreeNewts)
      .Run("attack e; expect n == 1; move se; eat apple; expect n == 2");
  Wired("{ on = { die = ['near', 'bait'] }, " + kCounts +
            ", { on = { act = 'wait' }, do = { remove = ['near', 'bait'] } }",
        kThreeNewts)
      .Run(
          "wait; expect do.remove; expect n == 0 and count(newt) == 2 and count(apple) == 0 and "
          "count(corpse) == 0");
}

TEST_CASE("A condition compares constants, dice, variables, properties and counts",
          "[if.compare]") {
  const auto [condition, holds] =
      GENERATE(table<std::string, int>({{"[['d6', '<=', 4]]", 1},
                                        {"['d6', '<=', 3]", 0},
                                        {"'2d6+1 == 5'", 1},
                                        {"[['m', '==', 0], ['count(newt)', '==', 3]]", 1},
                                        {"['m == 0', 'far.hp > 7']", 0},
                                        {"'a.terrain == floor'", 1},
                                        {"'distance(near, far) == 6'", 1},
                                        {"'(1 + 2) * 3 - 8 / 2 % 3 == 8'", 1},
                                        {"'max(1, n, 3) == min(3, 4)'", 1},
                                        {"'1 / n == 0'", 0}}));
  Doing("{ if = " + condition + ", set = 'n', to = 1, else = { set = 'm', to = 1 } }",
        kThreeNewts + "force.'trigger.order' = 4")
      .Run("wait; expect m == 1 - n and n == " + std::to_string(holds));
}

TEST_CASE("Triggers run in order, and what they cause runs after them, in order",
          "[trigger.order]") {
  const auto digit = [](int value) {
    return "{ set = 'n', to = 'n * 10 + " + std::to_string(value) + "' }";
  };
  Wired("{ on = { signal = 'y' }, do = " + digit(4) +
        " }, { on = { signal = 'x' }, do = " + digit(3) +
        " },"
        "{ on = { act = 'wait' }, do = [{ emit = 'x' }, { emit = 'y' }, " +
        digit(1) + "] }, { on = { act = 'wait' }, if = 'n == 1', do = " + digit(2) + " }")
      .Run("wait; expect n == 1234");
  Wired("{ on = { act = 'wait' }, once = true, if = 'game.turn > 1', " + kCounts)
      .Run("wait; expect n == 0; wait 5; expect n == 1");
}

TEST_CASE("Beyond 256 firings, the rest wait for the next step", "[trigger.order]") {
  Wired(
      "{ on = { act = 'search' }, do = { emit = 'again' } }, { on = { signal = 'again' }, do = [{ "
      "set = 'n', add = 1 }, { if = 'n < 300', emit = 'again' }] }")
      .Run("search; expect n == 255; wait; expect n == 300");
}

TEST_CASE("A firing that would never end is cut short", "[trigger.order]") {
  Doing(
      "{ each = 'squares', do = { each = 'squares', do = { each = 'squares', set = 'n', add = 1 } "
      "} }")
      .Run("wait; expect n > 0 and n < 200000");
  Wired(
      "{ on = { signal = 'start' }, do = { emit = 'nap', after = 1 } },"
      "{ on = { signal = 'nap' }, do = [{ apply = 'sleep', to = 'hero', amount = 5000 }, { emit = "
      "'nap', after = 1 }] }",
      "hero.nutrition = 9000")
      .Run("wait 2; expect game.turn < 3000");
}

}  // namespace
}  // namespace yendor::test
