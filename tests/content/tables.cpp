// The built-in tables, against the numbers that the rules give.
#include <algorithm>
#include <set>

#include "absl/strings/str_join.h"
#include "catch2/catch.hpp"
#include "content/additions.h"
#include "content/content.h"
#include "content/type_reader.h"
#include "state/glyphs.h"

namespace yendor {
namespace {

const SpeciesType& MonsterCalled(std::string_view name) {
  INFO(name);
  const auto species = BuiltInContent()->FindSpecies(name);
  REQUIRE(species);
  return (*BuiltInContent())[*species];
}

const ItemType& ItemCalled(std::string_view name) {
  INFO(name);
  const auto kind = BuiltInContent()->FindItem(name);
  REQUIRE(kind);
  return (*BuiltInContent())[*kind];
}

std::string DamageOf(const SpeciesType& type) {
  std::vector<std::string> words;
  for (const Attack& attack : type.attacks) {
    const auto [count, sides, bonus] = attack.damage;
    if (count > 0)
      words.push_back((count > 1 ? std::to_string(count) : "") + "d" + std::to_string(sides) +
                      (bonus > 0 ? "+" + std::to_string(bonus) : ""));
  }
  return absl::StrJoin(words, " ");
}

struct MonsterRow {
  const char* name;
  char symbol;
  int level;
  int speed;
  int armor_class;
  const char* damage;
};

constexpr auto kMonsterRows = std::to_array<MonsterRow>({
    {"newt", ':', 0, 6, 8, "d2"},
    {"jackal", 'd', 0, 12, 7, "d2"},
    {"sewer rat", 'r', 0, 12, 7, "d3"},
    {"kobold", 'k', 0, 6, 10, "d4"},
    {"hobgoblin", 'o', 1, 9, 10, "d6"},
    {"hill orc", 'o', 2, 9, 10, "d6"},
    {"rothe", 'q', 2, 9, 7, "d3 d3 d8"},
    {"floating eye", 'e', 2, 1, 9, ""},
    {"soldier ant", 'a', 3, 18, 3, "2d4 3d4"},
    {"wolf", 'd', 5, 12, 4, "2d4"},
    {"lizard", ':', 5, 6, 6, "d6"},
    {"unicorn", 'u', 4, 24, 2, "d12 d6"},
    {"cockatrice", 'c', 5, 6, 6, "d3"},
    {"gnome", 'G', 1, 6, 10, "d6"},
    {"gnome lord", 'G', 3, 8, 10, "d8"},
    {"dwarf", 'h', 2, 6, 10, "d8"},
    {"hobbit", 'h', 1, 9, 10, "d6"},
    {"watchman", '@', 6, 10, 10, "d8"},
    {"watch captain", '@', 10, 10, 10, "3d4 3d4"},
    {"shopkeeper", '@', 12, 18, 0, "4d4 4d4"},
    {"Oracle", '@', 12, 0, 0, ""},
    {"gnome king", 'G', 5, 10, 10, "2d6"},
    {"dwarf king", 'h', 6, 6, 10, "2d6 2d6"},
    {"ogre king", 'O', 9, 14, 4, "3d5"},
    {"Elvenking", '@', 9, 12, 10, "2d4 2d4"},
    {"ogre", 'O', 5, 10, 5, "2d5"},
    {"plains centaur", 'C', 4, 18, 4, "d6 d6"},
    {"troll", 'T', 7, 12, 4, "4d2 4d2 2d6"},
    {"fire giant", 'H', 9, 12, 4, "2d10"},
    {"red dragon", 'D', 15, 9, -1, "6d6 3d8 d4 d4"},
    {"killer bee", 'a', 1, 18, -1, "d3"},
    {"queen bee", 'a', 9, 24, -4, "d8"},
    {"soldier", '@', 6, 10, 10, "d8"},
    {"sergeant", '@', 8, 10, 10, "2d6"},
    {"lieutenant", '@', 10, 10, 10, "3d4 3d4"},
    {"captain", '@', 12, 10, 10, "4d4 4d4"},
    {"human zombie", 'Z', 4, 6, 8, "d8"},
    {"human mummy", 'M', 6, 12, 4, "2d4 2d4"},
    {"wraith", 'W', 6, 12, 4, "d6"},
    {"vampire", 'V', 10, 12, 1, "d6 d6"},
    {"vampire lord", 'V', 12, 14, 0, "d8 d8"},
    {"lich", 'L', 11, 6, 0, "d10"},
    {"master lich", 'L', 17, 9, -4, "3d6"},
    {"ghost", 'X', 10, 3, -5, "d1"},
    {"giant eel", ';', 5, 9, -1, "3d6"},
    {"kraken", ';', 20, 3, 6, "2d4 2d4 5d4 2d6"},
    {"shrieker", 'F', 3, 1, 7, ""},
    {"ochre jelly", 'j', 6, 3, 8, "3d6"},
    {"gray ooze", 'P', 3, 1, 8, "2d8"},
    {"black pudding", 'P', 10, 6, 6, "3d8"},
    {"minotaur", 'H', 15, 15, 6, "3d10 3d10 2d8"},
    {"stone golem", '\'', 14, 6, 5, "3d8"},
    {"purple worm", 'w', 15, 9, 6, "2d8 d10"},
    {"mind flayer", 'h', 9, 12, 5, "d4"},
    {"hell hound", 'd', 12, 14, 2, "3d6 3d6"},
    {"barbed devil", '&', 8, 12, 0, "2d4 2d4 3d4"},
    {"pit fiend", '&', 13, 6, -3, "4d2 4d2 2d4"},
    {"balrog", '&', 16, 5, -2, "8d4 4d6"},
    {"Medusa", '@', 20, 12, 2, "2d4 d8 d6"},
    {"Croesus", '@', 20, 15, 0, "4d10"},
    {"Vlad", 'V', 14, 18, -3, "d10 d10"},
    {"Wizard of Yendor", '@', 30, 12, -8, "2d12"},
    {"Juiblex", '&', 22, 3, -7, "4d10 3d6"},
    {"Orcus", '&', 30, 9, -6, "3d6 3d4 3d4 2d4"},
    {"Baalzebub", '&', 41, 9, -5, "2d6"},
    {"Asmodeus", '&', 49, 12, -7, "4d4 6d6"},
    {"priest", '@', 12, 12, 10, "4d10 d4"},
    {"high priest", '@', 25, 15, 7, "4d10 2d8"},
    {"guard", '@', 12, 12, 10, "4d10"},
    {"Angel", 'A', 14, 10, -4, "d6 d6 d4 2d6"},
    {"earth elemental", 'E', 8, 6, 2, "4d6"},
    {"air elemental", 'E', 8, 36, 2, "2d10"},
    {"fire elemental", 'E', 8, 12, 2, "3d6"},
    {"water elemental", 'E', 8, 6, 2, "5d6"},
    {"Death", '&', 30, 12, -5, "8d8 8d8"},
    {"Famine", '&', 30, 12, -5, "8d8 8d8"},
    {"Pestilence", '&', 30, 12, -5, "8d8 8d8"},
});

TEST_CASE("Every monster has its level, speed, armor and damage") {
  for (const MonsterRow& row : kMonsterRows) {
    INFO(row.name);
    const SpeciesType& type = MonsterCalled(row.name);
    CHECK(type.symbol == row.symbol);
    CHECK(type.level == row.level);
    CHECK(type.speed == row.speed);
    CHECK(type.armor_class == row.armor_class);
    CHECK(DamageOf(type) == row.damage);
  }
  CHECK(MonsterCalled("Juiblex").hit_dice == Dice{88, 1});
  CHECK(MonsterCalled("Asmodeus").hit_dice == Dice{198, 1});
  CHECK(MonsterCalled("Famine").hit_dice == Dice{10, 8});
}

TEST_CASE("A special attack or an armor class below 0 adds one difficulty", "[base.spawn.pick]") {
  CHECK(MonsterCalled("jackal").difficulty == 1);
  CHECK(MonsterCalled("soldier").difficulty == 7);
  CHECK(MonsterCalled("soldier ant").difficulty == 5);
  CHECK(MonsterCalled("balrog").difficulty == 18);
  CHECK(MonsterCalled("killer bee").difficulty == 3);  // Both reasons count once.
}

TEST_CASE("Families of monsters share their resistances", "[base.resist]") {
  for (const SpeciesType& type : BuiltInContent()->species) {
    INFO(type.name);
    const auto has = [&type](Property property) { return type.properties.Has(property); };
    if (type.Is(Trait::kDemon)) {
      CHECK((has(Property::kFireResistance) && has(Property::kPoisonResistance)));
      CHECK((type.Is(Trait::kGehennomOnly) || type.Is(Trait::kNeverRandom)));
    }
    if (type.Is(Trait::kUndead)) {
      CHECK((has(Property::kColdResistance) && has(Property::kSleepResistance) &&
             has(Property::kPoisonResistance)));
    }
    if (type.Is(Trait::kUnique) || type.Is(Trait::kDemon)) CHECK(type.Is(Trait::kNoGenocide));
  }
  for (const char* name :
       {"cockatrice", "stone golem", "air elemental", "ghost", "Medusa", "Juiblex", "Death"}) {
    CHECK(MonsterCalled(name).properties.Has(Property::kStoneResistance));
  }
}

TEST_CASE("Weapons and armor have their dice, points and weights", "[base.weight]") {
  using Row = std::pair<const char*, int>;
  for (const auto& [name, sides] : std::initializer_list<Row>{{"dagger", 4},
                                                              {"athame", 4},
                                                              {"dart", 3},
                                                              {"scalpel", 3},
                                                              {"bullwhip", 2},
                                                              {"arrow", 6},
                                                              {"club", 6},
                                                              {"axe", 6},
                                                              {"spear", 6},
                                                              {"mace", 6},
                                                              {"short sword", 6},
                                                              {"pick-axe", 6},
                                                              {"long sword", 8},
                                                              {"katana", 10},
                                                              {"two-handed sword", 12}}) {
    CHECK(ItemCalled(name).dice == Dice{1, sides});
    CHECK(ItemCalled(name).price == 15);
  }
  for (const auto& [name, points] : std::initializer_list<Row>{{"jacket", 1},
                                                               {"leather", 2},
                                                               {"ring mail", 3},
                                                               {"chain mail", 5},
                                                               {"splint mail", 6},
                                                               {"plate mail", 7},
                                                               {"crystal plate mail", 7},
                                                               {"gray dragon scale mail", 9}}) {
    CHECK(ItemCalled(name).armor == points);
    CHECK(ItemCalled(name).weight == 50 * points);
  }
  for (const auto& [name, weight] : std::initializer_list<Row>{{"ring of conflict", 1},
                                                               {"ruby", 1},
                                                               {"scroll of identify", 5},
                                                               {"wand of cold", 5},
                                                               {"key", 5},
                                                               {"potion of healing", 20},
                                                               {"amulet of life saving", 20},
                                                               {"helmet", 20},
                                                               {"food ration", 20},
                                                               {"long sword", 40},
                                                               {"pick-axe", 100},
                                                               {"chest", 600}}) {
    CHECK(ItemCalled(name).weight == weight);
  }
}

TEST_CASE("Other items have their strengths and prices") {
  CHECK(ItemCalled("potion of healing").dice == Dice{6, 4});
  CHECK(ItemCalled("potion of extra healing").dice == Dice{6, 8});
  CHECK(ItemCalled("wand of striking").dice == Dice{2, 12});
  CHECK(ItemCalled("wand of sleep").dice == Dice{6, 25});
  CHECK(ItemCalled("wand of wishing").most_charges == 3);
  CHECK(ItemCalled("bell of opening").least_charges == 3);
  CHECK(ItemCalled("tallow candle").fuel == 200);
  CHECK(ItemCalled("wax candle").fuel == 400);
  CHECK(ItemCalled("lamp").fuel == 1500);
  CHECK(ItemCalled("food ration").nutrition == 800);
  CHECK(ItemCalled("diamond").price == 4000);
  CHECK(ItemCalled("glass").price == 0);

  int wands = 0;
  for (const ItemType& type : BuiltInContent()->items) {
    wands += type.item_class == ItemClass::kWand ? type.frequency : 0;
  }
  CHECK(wands == 200 * ItemCalled("wand of death").frequency);
  CHECK(wands == 200 * ItemCalled("wand of wishing").frequency);
}

TEST_CASE("Every role has its hit points, record, nemesis and artifact") {
  struct Row {
    const char* name;
    Alignment alignment;
    int hit_points;
    int record;
    const char* nemesis;
    const char* artifact;
  };
  using enum Alignment;
  const Content& content = *BuiltInContent();
  std::set<Species> leaders;
  for (const Row& row : std::initializer_list<Row>{
           {"Archeologist", kLawful, 13, 10, "Minion of Huhetotl", "Orb of Detection"},
           {"Barbarian", kNeutral, 16, 10, "Thoth Amon", "Heart of Ahriman"},
           {"Caveman", kLawful, 16, 0, "Chromatic Dragon", "Sceptre of Might"},
           {"Elf", kChaotic, 15, 10, "Goblin King", "Palantir of Westernesse"},
           {"Healer", kNeutral, 13, 10, "Cyclops", "Staff of Aesculapius"},
           {"Knight", kLawful, 16, 10, "Ixoth", "Magic Mirror of Merlin"},
           {"Priest", kNone, 14, 0, "Nalzok", "Mitre of Holiness"},
           {"Rogue", kChaotic, 12, 10, "Master Assassin", "Master Key of Thievery"},
           {"Samurai", kLawful, 15, 10, "Ashikaga Takauji", "Tsurugi of Muramasa"},
           {"Tourist", kNeutral, 10, 0, "Master of Thieves", "Platinum Yendorian Express Card"},
           {"Valkyrie", kNeutral, 16, 0, "Lord Surtur", "Orb of Fate"},
           {"Wizard", kNeutral, 12, 0, "Dark One", "Eye of the Aethiopica"}}) {
    INFO(row.name);
    const RoleType& role = content[content.FindRole(row.name).value()];
    CHECK(role.alignment == row.alignment);
    CHECK(role.hit_points == row.hit_points);
    CHECK(role.hit_die == (role.name == "barbarian" ? 12 : 10));
    CHECK(role.record == row.record);
    CHECK(content[role.nemesis].title == row.nemesis);
    CHECK(content[role.nemesis].level == 16);
    CHECK(DamageOf(content[role.nemesis]) == "2d8 2d8 2d6");
    CHECK(content[role.leader].level == 20);
    CHECK(content[role.artifact].title == row.artifact);
    CHECK(leaders.insert(role.leader).second);
  }
  CHECK(content.roles.size() == 1 + leaders.size());
}

TEST_CASE("Kinds answer to what people type") {
  const Content& content = *BuiltInContent();
  CHECK(content.FindSpecies("  Vlad the Impaler ") == Species::kVlad);
  CHECK(content.FindSpecies("WIZARD") == Species::kWizardOfYendor);
  CHECK(content.FindSpecies("mummy") == Species::kHumanMummy);
  CHECK(content.FindItem("Pick-Axe") == ItemKind::kPickAxe);
  CHECK(content.FindItem("gold piece") == ItemKind::kGold);
  CHECK(content.FindRole("valkyrie") == Role::kValkyrie);
  CHECK_FALSE(content.FindSpecies("none"));
  CHECK_FALSE(content.FindItem(""));
}

TEST_CASE("Glyph numbers stay within their ranges, and stay put") {
  STATIC_REQUIRE(kBuiltInSpeciesGlyphs.last == kFirstPetGlyph - 1);
  STATIC_REQUIRE(kUserSpeciesGlyphs.first == kFirstUserSpeciesGlyph);
  STATIC_REQUIRE(PetGlyphOf(kUserSpeciesGlyphs.last) < kFirstItemGlyph);
  STATIC_REQUIRE(kBuiltInItemGlyphs.first == kFirstItemGlyph);
  STATIC_REQUIRE(kBuiltInItemGlyphs.last == kFirstSceneryGlyph - 1);
  CHECK(MonsterCalled("newt").glyph == 1);
  CHECK(ItemCalled("gold").glyph == kFirstItemGlyph);
  CHECK(ItemCalled("ruby").glyph == ItemCalled("red glass").glyph);
}

}  // namespace
}  // namespace yendor
