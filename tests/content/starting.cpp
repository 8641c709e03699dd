// What a scenario's keys do to the game that it starts.
#include "content/started.h"
#include "support/play.h"

namespace yendor::test {
namespace {

// Where the exits of a scenario's level lead, in reading order.
std::vector<std::string> DestinationsOf(const std::string& text) {
  const Game game = Started(text);
  std::vector<std::string> names;
  kWholeMap.ForEach([&](Point at) {
    const Exit* exit = game.level.ExitAt(at);
    if (exit != nullptr) names.push_back(NameOf(exit->to.branch) + std::to_string(exit->to.number));
  });
  return names;
}

TEST_CASE("Each glyph of a map is its terrain") {
  Play play("depth = 2\nmap = '''\n-----S-\n|@<>{\\'#\n|}L...+\n---\n'''");
  for (const char* terrain : {"secret_door", "up_stair", "down_stair", "fountain", "throne",
                              "doorway", "corridor", "water", "lava", "closed_door"}) {
    CHECK(play.Number("count(" + std::string(terrain) + ")") == 1);
  }
  play.Run("expect count(floor) == 4; expect hero.x == 1; expect hero.y == 1");
}

TEST_CASE("A legend gives terrain or things, on every cell of a character") {
  Play(R"(
map = "@zZz=x"
legend = { z = { monster = "zombie" }, Z = [{ monster = "newt" }, { item = "key" }], "=" = "locked door", q = "lava" }
place = [{ at = "x", terrain = "fountain" }])")
      .Run("expect count(zombie) == 2; expect newt.x == 2; expect key.x == 2")
      .Run("expect count(locked_door) == 1; expect count(fountain) == 1; expect count(lava) == 0");
}

TEST_CASE("A map is lit unless it is dark") {
  CHECK(Play(kHall).HeroView().starts_with("-------\n|@....|"));
  CHECK(Play(kHall, "dark = true").HeroView() == "---\n|@.\n|..\n\n");
}

TEST_CASE("The hero has the role's gear only on a generated level, and then on the up stair") {
  const Game game = Started("depth = 3");
  CHECK(game.hero.pack.size() == 2);
  CHECK(game.level.terrain[game.hero.at] == Terrain::kUpStair);
  CHECK(Started(kHall).hero.pack.empty());
  Play("hero.items = ['key']\nplace = { at = '@', item = 'excalibur' }")
      .Run("expect key.carried == 1; expect excalibur.x == hero.x; expect hero.armor_class == 10");
}

TEST_CASE("Every number of the hero's can be set") {
  Play play(kHall,
            "turn = 77\nhero = { role = 'Elf', alignment = 'lawful', properties = 'telepathy' }");
  play.Run("expect game.turn == 77; expect hero.alignment == lawful; expect hero.telepathy == 1")
      .Run("expect hero.sleep_resistance == 1");
  for (const std::string key :
       {"level", "hp", "max_hp", "gold", "record", "luck", "anger", "protection", "nutrition",
        "prayer_timeout", "experience", "strength", "charisma", "blind", "confused"}) {
    CHECK(Play(kHall, "hero." + key + " = 7").Number("hero." + key) == 7);
  }
}

TEST_CASE("A level brings its experience and hit points, and experience its level") {
  // A Valkyrie has 16, then 6 for each of nine levels, then 2.
  Play(kHall, "hero.level = 12")
      .Run("expect hero.experience == 20000; expect hero.hp == 74; expect hero.max_hp == 74");
  CHECK(Play(kHall, "hero.experience = 39").Number("hero.level") == 2);
  CHECK(Play(kHall, "hero.experience = 40").Number("hero.level") == 3);
  CHECK(Play(kHall, "hero = { level = 9, hp = 5 }").Number("hero.max_hp") == 5);
}

TEST_CASE("Items take their properties") {
  Play(kHall + R"(hero.items = [
  { item = "candelabrum", candles = 7, lit = true },
  { item = "helmet", enchantment = 2, worn = true, buc = "cursed", known = true },
  { item = "box", locked = true, contents = [{ item = "gold", count = 30 }] },
  { item = "corpse", species = "newt", age = 40, tag = "Lunch" },
  { item = "wand of cold", charges = 0 },
  { item = "key", count = 3 },
  { item = "gold", count = 5 },
])")
      .Run("expect candelabrum.fuel == 400; expect candelabrum.lit == 1")
      .Run("expect hero.armor_class == 7; expect helmet.cursed == 1; expect helmet.known == 1")
      .Run("expect box.locked == 1; expect hero.gold == 5; expect lunch.age == 40")
      .Run("expect wand_of_cold.charges == 0; expect wand_of_cold.known == 0")
      .Run("expect count(key) == 3");
}

TEST_CASE("Monsters take their properties, on exactly their squares") {
  Play(kHall + R"(place = [
  { at = [2, 1], monster = "guard", hostile = true, hp = 3, max_hp = 9, level = 2, frozen = 4 },
  { at = [3, 1], monster = "wolf", tame = true, asleep = true, items = ["key"] },
  { at = [5, 1], monster = "giant eel", hostile = false, fleeing = 6 },
  { at = [0, 0], monster = "earth elemental" },
])")
      .Run("expect guard.hostile == 1; expect guard.hp == 3; expect guard.max_hp == 9")
      .Run("expect guard.level == 2; expect guard.frozen == 4; expect vault.phase == absent")
      .Run("expect wolf.tame == 1; expect wolf.asleep == 1; expect key.x == 3")
      .Run("expect eel.x == 5; expect eel.peaceful == 1; expect eel.fleeing == 6")
      .Run("expect earth_elemental.x == 0");
}

TEST_CASE("The first priest in a temple is its own, and serves its altar's god") {
  const Game game = Started(R"(
map = "@p'pp_"
room = { kind = "temple", at = "_" }
place = [{ at = "p", monster = "priest" }, { at = "_", altar = "chaotic" }])");
  const Pool<Monster>& priests = game.level.monsters;
  CHECK(priests[0].ministry.altar == kNowhere);
  CHECK(priests[0].alignment == Alignment::kNeutral);
  CHECK(priests[1].ministry == Ministry{.home = game.level.id, .altar = game.level.altars[0].at});
  CHECK(priests[1].alignment == Alignment::kChaotic);
  CHECK(priests[2].ministry.altar == kNowhere);
}

TEST_CASE("What is placed or dead counts as generated") {
  const Game game = Started(kHall + R"(dead = ["Croesus"]
genocided = ["lizard"]
place = { at = "#", monster = "vlad", items = ["candelabrum"] })");
  CHECK(game.species_lore[Species::kCroesus] == SpeciesLore{.born = 1, .slain = true});
  CHECK(game.species_lore[Species::kVlad] == SpeciesLore{.born = 1});
  CHECK(game.species_lore[Species::kLizard].genocided);
  CHECK(game.item_lore[ItemKind::kCandelabrum].generated);
}

TEST_CASE("Overrides outrank the file, and an option its preset") {
  const char* const text = "seed = 4\nruleset = 'nethack'\noptions.rider_rot = 'guide'\nmap = '@'";
  CHECK(Started(text).nethack(Option::kVaultLeave));
  CHECK_FALSE(Started(text).nethack(Option::kRiderRot));
  ScenarioOverrides overrides{.seed = 5, .preset = Preset::kNethack};
  overrides.options[Option::kVaultLeave] = false;
  const Game game = Started(text, overrides);
  CHECK(game.seed == 5);
  CHECK(game.nethack(Option::kRiderRot));
  CHECK_FALSE(game.nethack(Option::kVaultLeave));
}

TEST_CASE("Forced rolls apply while the game is set up") {
  Play(kHall + "force.'base.charge:new' = [8, 4]\nhero.items = ['wand of cold', 'wand of fire']")
      .Run("expect wand_of_cold.charges == 8; expect wand_of_fire.charges == 4");
}

TEST_CASE("Stairs and portals lead where the layout says") {
  using Names = std::vector<std::string>;
  const std::string portal = "map = '@x'\nlegend.x = { trap = 'magic_portal' }\n";
  CHECK(DestinationsOf("depth = 4\nmap = '<@>'") == Names{"main3", "main5"});
  CHECK(DestinationsOf("branch = 'mines'\ndepth = 2\nmap = '<@>'") == Names{"main1", "mines2"});
  CHECK(DestinationsOf("level = 'vlad_middle'\nmap = '<@>'") == Names{"vlad3", "vlad1"});
  CHECK(DestinationsOf("depth = 9\nmap = '>@>'\nplace = { at = [0, 0], exit = 'mines' }") ==
        Names{"mines1", "main10"});
  CHECK(DestinationsOf(portal + "level = 'earth'") == Names{"planes2"});
  CHECK(DestinationsOf(portal) == Names{"quest1"});
  CHECK(DestinationsOf(portal + "room = { kind = 'vault', at = '@' }") == Names{"ludios1"});
}

TEST_CASE("A map displaces the special level and the entrance at its depth") {
  for (int depth = 2; depth <= 31; ++depth) {
    const Game game = Started("map = '@'\ndepth = " + std::to_string(depth));
    CHECK(game.depth() == depth);
    CHECK(game.layout.SpecialAt(game.level.id) == Special::kNone);
    CHECK_FALSE(game.layout.IsLast(game.level.id));
    for (const Branch branch : AllOf<Branch>()) {
      CHECK(game.layout.branches[branch].entrance != game.level.id);
    }
  }
}

TEST_CASE("Every special level exists when asked for, and below ground at any depth") {
  for (const Special special : AllOf<Special>()) {
    if (special == Special::kNone) continue;
    const std::string level = "level = '" + std::string(NameOf(special)) + "'\n";
    INFO(level);
    const ScenarioOverrides overrides{.seed = IndexOf(special)};
    CHECK(Started(level, overrides).level.special == special);
    if (special >= Special::kEarth) continue;
    for (const int depth : {5, 33, 90}) {
      const Game game = Started(level + "map = '@'\ndepth = " + std::to_string(depth), overrides);
      CHECK(game.level.special == special);
      CHECK(game.depth() == depth);
    }
  }
}

TEST_CASE("Every branch below ground reaches any depth") {
  for (const std::string branch : {"main", "mines", "quest", "gehennom", "vlad", "ludios"}) {
    for (const int depth : {3, 20, 45, 90}) {
      const Game game = Started("branch = '" + branch + "'\ndepth = " + std::to_string(depth));
      CHECK(NameOf(game.level.id.branch) == branch);
      CHECK(game.depth() == depth);
    }
  }
}

}  // namespace
}  // namespace yendor::test
