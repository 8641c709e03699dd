// What the loader makes of tables that a user has changed.
#include <algorithm>

#include "catch2/catch.hpp"
#include "content/load.h"

namespace yendor {
namespace {

using Catch::Contains;
using Table = std::string_view ContentTexts::*;

constexpr Table kMonsterTable = &ContentTexts::monsters;
constexpr Table kItemTable = &ContentTexts::items;
constexpr Table kRoleTable = &ContentTexts::roles;

// Loads the built-in tables with one piece of text replaced, which for "" means put first.
absl::StatusOr<Content> LoadEdited(Table table, const std::string& from, const std::string& to) {
  ContentTexts texts = BuiltInTexts();
  std::string text(texts.*table);
  texts.*table = text.replace(text.find(from), from.size(), to);
  return LoadContent(texts);
}

constexpr const char* kImp = "[imp]\nglyph = 380\nsymbol = 'i'\nlevel = 3\nspeed = 12\n";

TEST_CASE("A later built-in kind leaves its everyday name to a user who has it") {
  ContentTexts texts = BuiltInTexts();
  const std::string looks = "symbol = 'u'\nlevel = 3\nspeed = 16\n";
  const std::string grown = std::string(texts.monsters) +
                            "[yendor_pony]\ntitle = 'pony'\naliases = 'nag'\nglyph = 380\n" + looks;
  texts.monsters = grown;
  const auto meaning = [&](const std::string& users, const char* name) {
    const auto content = LoadContent(texts, {{"monsters.toml", users}});
    return content.ok() ? (*content)[content->FindSpecies(name).value()].name
                        : std::string(content.status().message());
  };
  CHECK(meaning("", "pony") == "yendor_pony");
  CHECK(meaning("[pony]\nglyph = 800\n" + looks, "pony") == "pony");
  CHECK(meaning("[pony]\n" + looks, "nag") == "yendor_pony");
  CHECK(meaning("[mule]\naliases = 'nag'\n" + looks, "nag") == "mule");
  CHECK_THAT(meaning("[yendor_mule]\n" + looks, "mule"), Contains("kept for built-in kinds"));
}

TEST_CASE("A new monster takes only a table, and leaves the named ones their ids") {
  const auto content =
      LoadEdited(kMonsterTable, "", kImp + std::string("Attacks = ['Touch 2D4 Cold', 'd3']\n"));
  REQUIRE(content.status().message() == "");
  const SpeciesType& imp = (*content)[content->FindSpecies("Imp").value()];
  REQUIRE(imp.attacks.size() == 2);
  CHECK(imp.attacks[0].style == AttackStyle::kTouch);
  CHECK(imp.attacks[0].harm == Harm::kCold);
  CHECK(imp.attacks[0].damage == Dice{2, 4});
  CHECK((*content)[Species::kGuard].name == "guard");
}

TEST_CASE("A bad table is refused with its file, line and cause") {
  struct Row {
    Table table;
    std::string from;
    std::string to;
    const char* error;
  };
  const std::string imp = kImp;
  const std::string orb = "[orb]\nglyph = 2358\nclass = 'tool'\n";
  const std::string rare_orb = orb + "traits = ['never_random', ";
  const Row row = GENERATE_COPY(values<Row>({
      {kMonsterTable, "", imp + "colour = 'red'\n",
       R"(monsters.toml:6: unknown key "colour"; did you mean "color"?)"},
      {kMonsterTable, "", "[imp]\nglyph = 380\n",
       R"(monsters.toml:1: "imp" lacks the key "symbol")"},
      {kMonsterTable, "", "[imp]\nglyph = 381\n",
       ":2: \"glyph\" must be a whole number from 1 to 380"},
      {kMonsterTable, "", "imp = 3\n", ":1: \"imp\" needs a table"},
      {kMonsterTable, "", "['café']\n", ":1: a name holds only ASCII"},
      {kMonsterTable, "", imp + "hit_dice = '0d8'\n", ":6: \"hit_dice\" must be dice"},
      {kMonsterTable, "", imp + "attacks = ['d4 poson']\n", "did you mean \"poison\"?"},
      {kMonsterTable, "", imp + "attacks = ['d1','d1','d1','d1','d1','d1','d1','d1','d1']\n",
       "at most 8 attacks"},
      {kMonsterTable, "", imp + "aliases = ['Newt']\n", "the name \"newt\" is taken"},
      {kMonsterTable, "", imp + "traits = ['unique']\n", "must be never_random"},
      {kMonsterTable, "", imp + "leaves = 'excalibur'\n", "may not leave a relic"},
      {kMonsterTable, "glyph = 2\n", "glyph = 1\n", R"("jackal" has the same glyph as "newt")"},
      {kMonsterTable, "[guard]", "[sentry]", "the rules need an entry named \"guard\""},
      {kItemTable, "", orb, R"(items.toml:1: "orb" needs either a frequency)"},
      {kItemTable, "", orb + "charges = [5, 2]\n", "from 5 to 99"},
      {kItemTable, "", orb + "charges = []\n", "must be [least, most]"},
      {kItemTable, "", rare_orb + "'shuffled']\n", "needs an appearance"},
      {kItemTable, "", rare_orb + "'artifact']\n", "needs a plain item as its base"},
      {kItemTable, "", rare_orb + "'relic', 'stacks']\n", "exists once"},
      {kItemTable, "", rare_orb + "'container', 'stacks']\n", "may not stack"},
      {kItemTable, "", rare_orb + "]\nmimics = 'lamp'\n", "of its own weight"},
      {kItemTable, "glyph = 1907", "glyph = 1906", "but another appearance"},
      {kRoleTable, "\"lawful\"", "\"moloch\"", "a hero is lawful, neutral or chaotic"},
      {kRoleTable, "\"lord_carnarvon\"", "\"newt\"", "needs a quest_leader"},
      {kRoleTable, "\"ixoth\"", "\"newt\"", "needs a quest_nemesis"},
      {kRoleTable, "\"orb_of_fate\"", "\"lamp\"", "needs a quest_artifact"},
      {kRoleTable, "\"tinning_kit\"", "\"excalibur\"", "no role may start with"},
      {kRoleTable, "\"tinning_kit\"", "\"lamp\", count = 2", "does not stack"},
      {kRoleTable, "\"tinning_kit\"", "\"lamp\", worn = true", "cannot be worn"},
      {kRoleTable, "\"tinning_kit\"", "\"axe\", worn = true", "wears too much in the slot weapon"},
      {kRoleTable, "\"tinning_kit\"", "\"axe\", class = \"wand\"", "needs either"},
  }));
  CHECK_THAT(std::string(LoadEdited(row.table, row.from, row.to).status().message()),
             Contains(row.error));
}

}  // namespace
}  // namespace yendor
