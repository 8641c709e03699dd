// The seven effects, and selectors.
#include "state/game.h"
#include "triggers/stage.h"

namespace yendor::test {
namespace {

TEST_CASE("Set writes variables, creatures, items and squares", "[do.set]") {
  Doing(
      "{ set = 'n', add = 2 }, { set = 'near.hp', add = -4 }, { set = 'far.attitude', to = 'tame' "
      "}, { set = 'bait.buc', to = 'cursed' },"
      "{ set = 'b.terrain', to = 'water' }, { set = 'hero.luck', to = 3 }, { set = "
      "'hero.fire_resistance', to = true }",
      kThreeNewts)
      .Run(
          "wait; expect n == 2 and near.hp == 5 and far.tame == 1 and bait.cursed == 1 and "
          "count(water) == 2")
      .Run("expect hero.luck == 3 and hero.fire_resistance == 1");
}

TEST_CASE("Terrain moves aside what it cannot hold, and never closes on the hero or a stair",
          "[do.set]") {
  Doing("{ each = { of = 'squares', near = 'hero', radius = 1 }, set = 'it.terrain', to = 'wall' }",
        kThreeNewts)
      .Run(
          "wait; expect here.terrain == floor and count(up_stair) == 1 and near.x > 2 and bait.x "
          "!= 2");
}

TEST_CASE("Flame deals 2d6 a turn for as long as it lasts", "[do.set]") {
  Wired("{ on = { act = 'search' }, do = { set = 'here.terrain', to = 'flame', for = 3 } }",
        "hero.level = 1\nforce.'do.set' = 'pass'")
      .Run(
          "search; wait; expect here.terrain == flame; wait 3; expect hero.hp == 500 - 3 * 12 and "
          "here.terrain == floor");
}

TEST_CASE("Spawn makes kinds, draws from tables, fills holders and copies", "[do.spawn]") {
  Doing(
      "{ spawn = { monster = 'jackal', frozen = 9, tag = 'pup' }, at = 'b' }, { spawn = { item = "
      "'gold', count = '3d1' }, holder = 'pup' }")
      .Run("wait; expect count(pup) == 2 and count(gold) == 6");
  Doing(
      "{ spawn = { number = 2, one_of = [{ trap = 'web' }, { trap = 'pit', weight = 3 }] }, in = "
      "'b' }",
      "force.'trigger.order' = 2")
      .Run("wait; expect count(pit) == 2");
  Doing("{ spawn = { monster = 'human', frozen = 9 }, copy = 'hero', at = 'c' }",
        "hero.items = [{ item = 'mace', enchantment = 5 }, 'bell_of_opening']")
      .Run(
          "wait; expect human.level == 20 and human.hp == 500 and count(mace) == 2 and "
          "count(bell_of_opening) == 1");
}

TEST_CASE("Move relocates creatures and items, across levels too", "[do.move]") {
  Doing("{ move = 'hero', to = 'c' }, { move = 'bait', to = 'a' }, { move = 'near', to = 'd' }",
        kThreeNewts)
      .Run(
          "wait; expect distance(hero, c) == 1 and distance(bait, a) == 0 and distance(near, d) == "
          "0");
  Doing("{ move = 'hero', depth = 7 }").Run("wait; expect game.depth == 7");
  Doing("{ move = 'hero', depth = 7 }", "hero.items = ['amulet_of_yendor']")
      .Run("wait; expect game.depth == 3");
  Doing("{ move = ['far', 'bait'], depth = 2 }", kThreeNewts)
      .Run(
          "move s; up; down; wait; expect count(far) + count(bait) == 0; up; expect count(far) + "
          "count(bait) == 4");
}

TEST_CASE("Apply runs the core's effects, with resistances", "[do.apply]") {
  const std::string level_one = "hero.level = 1\n";
  Doing("{ apply = 'fire', to = 'creatures', amount = 7 }", level_one + kThreeNewts)
      .Run("wait; expect hero.hp == 493 and near.hp == 2 and count(far) == 0");
  Doing("{ apply = 'fire', to = 'hero', amount = 7 }",
        level_one + "hero.properties = ['fire_resistance']")
      .Run("wait; expect hero.hp == 500");
  Doing(
      "{ apply = 'blind', to = 'hero', amount = 9 }, { apply = 'healing', to = 'hero', amount = 5 "
      "}",
      level_one + "hero.max_hp = 600")
      .Run("wait; expect hero.blind == 8 and hero.hp == 505");
  Doing("{ apply = 'kill', to = 'far', by = 'hero' }", level_one + kThreeNewts)
      .Run("wait; expect hero.experience > 0");
  Doing("{ apply = 'attack', to = 'hero', by = 'wolf' }",
        "place = [{ at = 'a', monster = 'wolf', stance = 'inert' }]")
      .Run("wait; expect base.hit.monster");
}

TEST_CASE("A signal replaces the pending one of its name and target", "[do.emit]") {
  const std::string counts =
      ", { on = { signal = 'ring' }, do = { set = 'n', add = 'max(1, target.hp)' } }";
  const std::string each =
      "{ on = { act = 'search' }, do = { emit = 'ring', after = 3, target = 'newt' } }";
  Wired(each + counts, kThreeNewts)
      .Run("search 2; wait 2; expect n == 0; wait; expect n == 9 + 8 + 7");
  Wired(each + counts +
            ", { on = { act = 'kick' }, do = { emit = 'ring', after = 'never', target = 'far' } }",
        kThreeNewts)
      .Run("search; kick s; wait 5; expect n == 9 + 8");
}

TEST_CASE("What is said stays text, and needs its speaker or place sensed", "[do.say]") {
  CHECK_THAT(Doing("{ say = 'a_b {actor} [x|y]' }").Run("wait").HeroEvents().at(0),
             Catch::EndsWith("a_b {actor} [x|y]"));
  const std::string both = "{ say = 'Hello.', by = 'far' }, { say = 'A glow.', at = 'c' }";
  CHECK(Doing(both, kThreeNewts).Run("wait").HeroEvents().size() == 2);
  CHECK(Doing(both, kThreeNewts + "hero.blind = 9").Run("wait").HeroEvents().empty());
}

TEST_CASE("A selector filters, keeps some, and goes in order of id", "[trigger.select]") {
  const auto [selector, digits] =
      GENERATE(table<std::string, int>({{"'newt'", 987},
                                        {"['far', 'near']", 97},
                                        {"{ in = ['a', 'b'] }", 9},
                                        {"{ kind = 'newt', except = 'near' }", 87},
                                        {"{ of = 'monsters', near = 'c', radius = 3 }", 87},
                                        {"{ kind = 'newt', near = 'far', nearest = 2 }", 87},
                                        {"{ of = 'monsters', where = 'it.hp != 8' }", 97},
                                        {"{ kind = 'newt', random = 1 }", 8},
                                        {"{ holder = 'far' }", 1},
                                        {"{ holder = 'd' }", 3}}));
  Doing("{ each = " + selector +
            ", do = [{ set = 'n', to = 'n * 10 + it.hp' }, { set = 'n', to = 'n * 10 + it.count' "
            "}] }",
        kThreeNewts + "force.'trigger.order' = 2")
      .Run("wait; expect n == " + std::to_string(digits));
}

TEST_CASE("What the families depend on is beyond a trigger's reach", "[trigger.select]") {
  Doing("{ remove = ['monsters', 'items'] }, { set = 'priest.hostile', to = 1 }",
        "place = [{ at = 'c', monster = 'priest' }, { at = 'd', item = 'candelabrum' }, { at = "
        "'a', monster = 'oracle' }]")
      .Run("wait; expect count(monsters) == 2 and count(candelabrum) == 1 and priest.hostile == 0");
}

TEST_CASE("A bad trigger is refused with its line and a suggestion", "[trigger.select]") {
  const auto [effect, cause] = GENERATE(table<std::string, std::string>(
      {{"sett = 'n', to = 1", R"(did you mean "set")"},
       {"set = 'n'", R"(either "to" or "add")"},
       {"set = 'a.terain', to = 'ice'", R"(did you mean "terrain")"},
       {"set = 'a.terrain', to = 'flame'", "lasts only a while"},
       {"remove = 'jakal'", R"(did you mean "jackal")"},
       {"apply = 'fire', to = 'a', amount = 1", "needs creatures"},
       {"spawn = { monster = 'medusa' }", "its own place"},
       {"spawn = { item = 'candelabrum' }", "its own place"},
       {"say = 'x', if = 'n = 1'", "should be two values"},
       {"say = 'x', rule = 'bones.load'", "only its own"}}));
  CHECK_THAT(RefusalOf("{ on = { act = 'wait' }, do = { " + effect + " } }"),
             Catch::StartsWith("s.toml (changes):1: ") && Catch::Contains(cause));
  CHECK_THAT(RefusalOf("{ on = { act = 'pikup' }, do = [] }"),
             Catch::Contains(R"(did you mean "pickup")"));
}

}  // namespace
}  // namespace yendor::test
