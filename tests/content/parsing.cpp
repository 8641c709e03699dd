// Scenario text, as people really type it.
#include "absl/strings/str_replace.h"
#include "content/started.h"

namespace yendor::test {
namespace {

std::vector<int> LineNumbersOf(const std::vector<ScriptLine>& lines) {
  std::vector<int> numbers;
  for (const ScriptLine& line : lines) numbers.push_back(line.line);
  return numbers;
}

TEST_CASE("An empty scenario is a new game") {
  const Scenario scenario = Parsed("");
  CHECK(scenario.seed == 0);
  CHECK(scenario.preset == Preset::kGuide);
  CHECK(scenario.spawns);
  CHECK(scenario.size == Point(80, 21));
  CHECK_FALSE(Parsed(kHall).spawns);
}

TEST_CASE("Script lines keep their true numbers, whatever the line ending") {
  const std::string text =
      "invariant = [\n  'hero.hp > 0',\n  'hero.luck == 0',\n]\ngoal = 'hero.gold > 5'\n"
      "actions = '''wait\nsearch'''\nscript = '''\n  wait 3  \n\n# why\nmove e\n'''";
  const char* const ending = GENERATE("\n", "\r\n");
  const char* const mark = GENERATE("", "\xef\xbb\xbf");
  const char* const tail = GENERATE("", "\n");
  const Scenario scenario = Parsed(mark + absl::StrReplaceAll(text + tail, {{"\n", ending}}));
  CHECK(LineNumbersOf(scenario.invariants) == std::vector{2, 3});
  CHECK(LineNumbersOf(scenario.goal) == std::vector{5});
  CHECK(LineNumbersOf(scenario.actions) == std::vector{6, 7});
  CHECK(LineNumbersOf(scenario.script) == std::vector{9, 11, 12});
  CHECK(scenario.script.at(0).text == "wait 3");
}

TEST_CASE("Lines that escapes part are all on the line that holds them") {
  CHECK(LineNumbersOf(Parsed("\nscript = \"wait\\nwait\"\n\n").script) == std::vector{2, 2});
}

TEST_CASE("Case, spaces and accents are taken as they come") {
  const Scenario scenario = Parsed(R"(
Ruleset = " NetHack "
options."Vault Leave" = "GUIDE"
Hero.Name = "Æsa Þórsdóttir"
hero.role = "wizard"
hero.items = [{ ITEM = "Food Ration", Count = 2 }, "Holy Water", "newt corpse"]
answers = [" Croesus ", 400])");
  CHECK(scenario.preset == Preset::kNethack);
  CHECK(scenario.options[Option::kVaultLeave] == false);
  CHECK(scenario.hero.name == "Æsa Þórsdóttir");
  const std::vector<ItemSpec>& items = scenario.hero.items.value();
  CHECK(items.at(0).count == 2);
  CHECK(items.at(1).buc == Buc::kBlessed);
  CHECK(items.at(2).species == BuiltInContent()->FindSpecies("newt"));
  CHECK(scenario.answers == std::vector<std::string>{" Croesus ", "400"});
}

TEST_CASE("A seed takes all 64 bits, with or without quotes") {
  CHECK(Parsed("seed = 18446744073709551615 # the last").seed == UINT64_MAX);
  CHECK(Parsed("title = 'x'\r\nseed='18446744073709551615'").seed == UINT64_MAX);
  CHECK(Parsed("seed = 9_223_372_036_854_775_807").seed == INT64_MAX);
}

TEST_CASE("Changes replace values and merge tables") {
  const Scenario scenario =
      Parsed("hero.hp = 5\nhero.gold = 7\nhero.items = ['key']\nforce.bones.odds = 'pass'",
             "Hero.HP = 9\nhero.items = []\nforce = { 'bones.odds' = ['fail', 3] }");
  CHECK(scenario.hero.hp == 9);
  CHECK(scenario.hero.gold == 7);
  CHECK(scenario.hero.items.value().empty());
  REQUIRE(scenario.forced.size() == 1);
  CHECK(scenario.forced[0].roll == "bones.odds");
  CHECK(scenario.forced[0].results == std::vector<std::variant<bool, int>>{false, 3});
}

TEST_CASE("A map is centred, and never uses column 0") {
  CHECK(Parsed(kHall).origin == Point(36, 8));
  CHECK(Parsed(kHall).size == Point(8, 4));
  CHECK(Parsed("map = '@" + std::string(78, '.') + "    '").origin == Point(1, 10));
  CHECK(Parsed("map = ' @" + std::string(78, '.') + "'").origin == Point(0, 10));
}

TEST_CASE("Text past a limit is refused at once") {
  using Catch::Contains;
  const auto repeated = [](const char* piece, int times) {
    std::string text;
    for (int done = 0; done < times; ++done)
      text += absl::StrReplaceAll(piece, {{"#", std::to_string(done)}});
    return text;
  };
  CHECK_THAT(RefusalOf(std::string(2'000'000, '#')), Contains("larger than 1048576 bytes"));
  CHECK_THAT(RefusalOf("\n" + repeated("a.", 100'000) + "a = 1"), Contains(":2: a line may join"));
  CHECK_THAT(RefusalOf(repeated("a.", 50) + "a = 1"), Contains("nest at most 40 deep"));
  CHECK_THAT(RefusalOf("a = " + std::string(10'000, '[')), Contains("nested value depth"));
  CHECK_THAT(RefusalOf(repeated("k# = 1\n", 2001)), Contains("at most 2000 keys"));
  CHECK_THAT(RefusalOf("hero.name = '" + std::string(257, 'a') + "'"), Contains("256 bytes"));
  CHECK_THAT(RefusalOf("map = '@" + std::string(79, '.') + "'"), Contains("79 columns"));
  CHECK_THAT(RefusalOf("map = '@" + std::string(200, '.') + "'"), Contains("79 columns"));
  CHECK_THAT(RefusalOf("map = '''\n@\n" + repeated(".\n", 21) + "'''"),
             Contains(":23: a map is at most 21 rows"));
  CHECK_THAT(RefusalOf(kHall + repeated("[[place]]\nat = '@'\nitem = 'key'\n", 2001)),
             Contains("at most 2000 things"));
  CHECK_THAT(RefusalOf("map = '@" + std::string(21, '.') +
                       "'\nplace = { at = '.', item = 'key', count = 100 }"),
             Contains("at most 2000 items"));
  CHECK_THAT(RefusalOf(kHall + "hero.items = " + repeated("{ item = 'sack', contents = ", 17) +
                       "'key'" + std::string(17, '}')),
             Contains("nest at most 16 deep"));
}

}  // namespace
}  // namespace yendor::test
