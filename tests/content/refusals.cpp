// Every way in which a scenario is refused.
#include "content/started.h"

namespace yendor::test {
namespace {

using BadText = std::pair<const char*, const char*>;

// Each text goes on line 7, and its error must name that line.
void CheckRefusals(const std::string& six_lines, std::initializer_list<BadText> rows) {
  for (const auto& [text, cause] : rows) {
    INFO(text);
    CHECK_THAT(RefusalOf(six_lines + text),
               Catch::StartsWith("s.toml:7: ") && Catch::Contains(cause));
  }
}

const std::string kNoMap(6, '\n');

TEST_CASE("Broken TOML is refused") {
  CheckRefusals(kNoMap, {{"[=", "Error"}, {"é = 1", "Error"}, {"title = 'open", "Error"}});
  CHECK_THAT(RefusalOf("title = '\xff'"), Catch::Contains("utf-8"));
  CHECK_THAT(RefusalOf("\xff\xfet"), Catch::Contains("save it as UTF-8"));
  CHECK(RefusalOf("seed = 1\nSeed = 2") == "s.toml:2: \"Seed\" is given twice");
}

TEST_CASE("An unknown name gets a suggestion") {
  CheckRefusals(kHall, {
                           {"plaec = []", R"(unknown key "plaec"; did you mean "place"?)"},
                           {"triger = []", "unknown key"},
                           {"hero.glod = 1", "\"gold\"?"},
                           {"hero.role = 'valkrie'", "\"valkyrie\"?"},
                           {"hero.properties = ['telepaty']", "\"telepathy\"?"},
                           {"hero.items = ['long swrod']", "\"long_sword\"?"},
                           {"hero.items = [{ item = 'key', cout = 1 }]", "\"count\"?"},
                           {"ruleset = 'slashem'", "choose guide, nethack"},
                           {"options.vault_laeve = 'guide'", "\"vault_leave\"?"},
                           {"level = 'astrl'", "\"astral\"?"},
                           {"dead = ['cresus']", "\"croesus\"?"},
                           {"force = { 'base.buk' = 1 }", "\"base.buc\"?"},
                           {"place = [{ at = '@', monstr = 'newt' }]", "\"monster\"?"},
                           {"place = [{ at = '@', trap = 'pitt' }]", "\"pit\"?"},
                           {"room = [{ kind = 'valt', at = '@' }]", "\"vault\"?"},
                           {R"(level = "\u001b[2J")", "\"\uFFFD[2J\""},
                       });
}

TEST_CASE("A value of the wrong type or size is refused") {
  CheckRefusals(kHall, {
                           {"title = 3", "must be text"},
                           {"seed = -1", "from 0 to 18446744073709551615"},
                           {"seed = 18446744073709551616", "from 0 to 18446744073709551615"},
                           {"depth = 2.0", "whole number from 1 to 90"},
                           {"turn = true", "whole number"},
                           {"spawns = 'yes'", "true or false"},
                           {"hero = 3", "needs a table"},
                           {"hero.hp = 0", "from 1 to"},
                           {"hero = { hp = 9, max_hp = 8 }", "from 1 to 8"},
                           {"hero.luck = 50", "from -10 to 10"},
                           {"hero.level = 31", "from 1 to 30"},
                           {"hero.strength = 19", "from 3 to 18"},
                           {"hero.asleep = 1001", "from 0 to 1000"},
                           {"hero.swallowed = 2", "only a monster"},
                           {"hero.alignment = 'moloch'", "lawful, neutral or chaotic"},
                           {"hero.name = ' '", "blank"},
                           {R"(hero.name = "a\nb")", "control characters"},
                           {"dead = ['newt']", "not a unique"},
                           {"dead = ['famine']", "place its corpse"},
                           {"genocided = ['angel']", "immune"},
                           {"force = { 'base.buc' = [] }", "at least one"},
                           {"force = { 'base.buc' = 'maybe' }", R"("pass", "fail", a number)"},
                       });
}

TEST_CASE("A bad map is refused") {
  CheckRefusals(kNoMap,
                {
                    {"map = ''", "is empty"},
                    {"map = '...'", "needs an \"@\""},
                    {"map = '@.@'", "a second \"@\""},
                    {"map = '@x'", "\"x\" is in the map, but no legend"},
                    {"map = '@é'", "visible ASCII"},
                    {"map = '@\t.'", "visible ASCII"},
                    {"map = '@<<'", "no other up stair"},
                    {"map = '@>'\nlevel = 'invocation'", "no down stair"},
                    {"map = '@'\nlegend.'@' = 'lava'", "the hero cannot start"},
                    {"map = '@'\nplace = { at = '@', terrain = 'rock' }", "the hero cannot start"},
                });
  CheckRefusals(kHall,
                {
                    {"legend.ab = 'floor'", "one ASCII character"},
                    {"legend.a = 'altar'", "needs a god"},
                    {"place = [{ item = 'key' }]", "lacks the key \"at\""},
                    {"place = [{ at = 'q', item = 'key' }]", "no \"q\" in the map"},
                    {"place = [{ at = 'ab', item = 'key' }]", "unknown region \"ab\""},
                    {"place = [{ at = 3, item = 'key' }]", "or [x, y]"},
                    {"place = [{ at = [8, 0], item = 'key' }]", "from 0 to 7"},
                    {"place = [{ at = '@' }]", "say what to place"},
                    {"place = [{ at = '@', item = 'key', trap = 'pit' }]", "need an entry each"},
                });
}

TEST_CASE("Bad regions, mazes and terms are refused") {
  CheckRefusals(
      kHall,
      {
          {"origin = [75, 0]", "from 1 to 72"},
          {"region.x = { area = 'map' }", "at least two characters"},
          {"region.map = { area = '@' }", "already names an area"},
          {"region.den = { arund = '@' }", "\"around\"?"},
          {"region.den = { around = '|' }", "inside a room"},
          {"region.den = { area = '@', except = 'map' }", "has no squares"},
          {"region.den = { area = '@', arrive = 'abve' }", "\"above\"?"},
          {"maze = { aera = 'outside' }", "\"area\"?"},
          {"maze = { area = '.' }", "no rock to dig"},
          {"maze = { area = 'outside', joins = [2, 2] }", "cannot reach"},
          {"place = { in = 'outsde', item = 'key' }", "\"outside\"?"},
          {"place = { in = [3, 2, 1, 1], item = 'key' }", "from 3 to 7"},
          {"place = { in = 'map', at = '@', item = 'key' }", "not both"},
          {"place = { in = 'map', item = 'key', number = 1001 }", "from 0 to 1000"},
          {"place = { in = 'map', item = 'key', number = [1, 2, 3] }", "[least, most]"},
          {"place = { in = 'map', item = 'key', chance = 75 }", "\"75%\" or \"1/3\""},
          {"place = { in = 'map', item = 'key', chance = '1/0' }", "\"75%\" or \"1/3\""},
          {"place = { in = 'map', item = 'key', rule = 'vault.ods' }", "\"vault.odds\"?"},
          {"place = { in = 'map', item = 'key', roll.chance = 'base.buk' }", "\"base.buc\"?"},
          {"place = { in = 'map', item = 'key', when.rol = 'elf' }", "\"role\"?"},
          {"place = { in = 'map', item = 'random gme' }", "\"gem\"?"},
          {"place = { in = 'map', monster = '?' }", "no ordinary monster"},
          {"place = { in = 'map', one_of = [] }", "at least one entry"},
          {"place = { at = '.', shuffle = [{ item = 'key' }] }", "one square for each"},
          {"room = { at = '@', kind = 'zoo', shop = 'wand' }", "only a shop"},
          {"place = { at = '@', number = 999, all = { number = 999, item = 'key' } }",
           "at most 50000 times"},
          {"hero.items = [{ number = 999, one_of = { number = 999, chance = '1/999999', item = "
           "'gold' } }]",
           "at most 50000 times"},
      });
}

TEST_CASE("Rooms, altars, traps and exits must fit the level") {
  CheckRefusals(
      kHall,
      {
          {"room = [{ kind = 'temple', at = '+' }]", "terrain is closed_door"},
          {"room = [{ kind = 'temple', at = '@' }, { kind = 'vault', at = '.' }]", "already"},
          {"place = [{ at = '}', altar = 'lawful' }]", "terrain is water"},
          {"place = [{ at = '|', trap = 'pit' }]", "terrain is vertical_wall"},
          {"place = [{ at = '@', trap = 'pit' }, { at = '@', trap = 'hole' }]",
           "already has a trap"},
          {"place = [{ at = '@', trap = 'pit', into_vault = true }]", "only a teleport_trap"},
          {"place = [{ at = '@', trap = 'teleport', into_vault = true }]", "no vault"},
          {"place = [{ at = '@', trap = 'vibrating_square' }]", "needs level"},
          {"place = [{ at = '.', trap = 'vibrating_square' }]\nlevel = 'invocation'",
           "there is one"},
          {"place = [{ at = '.', altar = 'lawful' }]\nlevel = 'astral'", "one lawful"},
          {"place = [{ at = '@', trap = 'magic_portal' }]\nbranch = 'mines'", "no portal"},
          {"place = [{ at = '@', exit = 'vlad' }]", "no way to that branch"},
          {"place = [{ at = '@', exit = 'mines' }, { at = '@', exit = 'quest' }]", "has an exit"},
          {"branch = 'mines'\nlevel = 'astral'", "lies in the branch \"planes\""},
          {"depth = 1\nbranch = 'mines'", "cannot lie at depth 1"},
          {"depth = 5\nlevel = 'astral'", "cannot lie at depth 5"},
          {"depth = 2\nbranch = 'vlad'", "above the surface"},
      });
  CheckRefusals(
      kNoMap,
      {
          {"room = [{ kind = 'vault', at = '@' }, { kind = 'vault', at = '.' }]\nmap = '@|.'",
           "one vault"},
          {"room = [{ kind = 'temple', at = '@' }]", "only on a map"},
          {"place = [{ at = '@', terrain = 'lava' }]", "what was generated"},
          {"place = [{ at = [0, 3], item = 'key' }]", "column 0"},
      });
}

TEST_CASE("Monsters must be possible") {
  CheckRefusals(
      kHall, {
                 {"place = [{ at = '@', monster = 'newt' }]", "the hero's square"},
                 {"place = [{ at = '.', monster = 'newt' }, { at = [2, 1], monster = 'newt' }]",
                  "already"},
                 {"place = [{ at = '|', monster = 'newt' }]", "terrain is vertical_wall"},
                 {"place = [{ at = '}', monster = 'jackal' }]", "terrain is water"},
                 {"place = [{ at = '.', monster = 'guard' }]", "at most one guard"},
                 {"place = [{ at = '.', monster = 'medusa' }]", "only one \"medusa\""},
                 {"place = [{ at = '#', monster = 'medusa' }]\ndead = ['medusa']", "is dead"},
                 {"place = [{ at = '#', monster = 'newt' }]\ngenocided = ['newt']", "is genocided"},
                 {"place = [{ at = '#', monster = 'newt', hp = 0 }]", "from 1 to"},
                 {"place = [{ at = '#', monster = 'newt', tame = true, hostile = true }]",
                  "cannot be hostile"},
                 {"place = [{ at = '#', monster = 'angel', partisan = true }]", "a partisan needs"},
                 {"place = [{ at = '.', monster = 'newt', tag = 'hero' }]", "may not be a tag"},
                 {"place = [{ at = '#', monster = 'newt', tag = 'a.b' }]", "one word"},
                 {"place = [{ at = '#', monster = 'newt', tag = 'Hero' }]", "may not be a tag"},
                 {"place = [{ at = '#', monster = 'death' }, { at = '@', item = 'death corpse' }]",
                  "only one"},
                 {"place = [{ at = '.', item = 'death corpse' }]", "only one"},
             });
}

TEST_CASE("Items must be possible") {
  CheckRefusals(
      kHall,
      {
          {"place = [{ at = '-', item = 'key' }]", "terrain is horizontal_wall"},
          {"place = [{ at = '@', item = 'helmet', worn = true }]", "what a creature carries"},
          {"hero.items = ['amulet_of_yendor', 'amulet_of_yendor']", "only one"},
          {"hero.items = [{ item = 'excalibur', count = 2 }]", "only one"},
          {"hero.items = [{ item = 'sack', contents = ['bell_of_opening'] }]", "into a container"},
          {"hero.items = [{ item = 'sack', contents = ['fake_amulet'] }]", "into a container"},
          {"hero.items = [{ item = 'sack', contents = { item = 'lamp', lit = true } }]",
           "nothing burns"},
          {"hero.items = [{ item = 'key', contents = ['key'] }]", "does not apply to \"key\""},
          {"hero.items = [{ item = 'sack', locked = true }]", "does not apply"},
          {"hero.items = [{ item = 'candelabrum', candles = 9 }]", "from 0 to 7"},
          {"hero.items = [{ item = 'candelabrum', lit = true }]", "nothing to burn"},
          {"hero.items = [{ item = 'candelabrum', fuel = 5 }]", "needs candles"},
          {"hero.items = [{ item = 'candelabrum', candles = 1, fuel = 0 }]", "from 1 to"},
          {"hero.items = [{ item = 'bell_of_opening', charges = 6 }]", "from 0 to 5"},
          {"hero.items = [{ item = 'key', count = 53 }]", "at most 52 stacks"},
          {"hero.items = [{ item = 'ring_of_conflict', count = 3, worn = true }]", "as the ring"},
          {"hero.items = [{ item = 'axe', worn = true }, { item = 'key', worn = true }]",
           "as the weapon"},
          {"hero.items = [{ item = 'gold', worn = true }]", "cannot be worn"},
          {"hero = { gold = 1000000000, items = ['gold'] }", "the purse holds"},
          {"hero.items = ['famine corpse']", "only lie on the floor"},
      });
}

}  // namespace
}  // namespace yendor::test
