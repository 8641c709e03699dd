#include <array>
#include <set>
#include <vector>

#include "host.h"

namespace {

struct Screen {
  std::array<int16_t, YD_ARRAY_MAP> glyphs{};
  std::array<uint8_t, YD_ARRAY_MAP> chars{};
  std::array<int64_t, YD_ARRAY_BLSTATS> blstats{};
  std::array<uint8_t, YD_ARRAY_MESSAGE> message{};
  std::array<int16_t, YD_ARRAY_INVENTORY> inv_glyphs{};
  std::array<uint8_t, YD_ARRAY_INVENTORY> inv_letters{};
  std::array<uint8_t, YD_ARRAY_INVENTORY> inv_oclasses{};
  std::array<int8_t, YD_BUTTONS> mask{};

  explicit Screen(const GamePointer& game) {
    const yd_arrays arrays{.size = sizeof arrays,
                           .glyphs = glyphs.data(),
                           .chars = chars.data(),
                           .blstats = blstats.data(),
                           .message = message.data(),
                           .inv_glyphs = inv_glyphs.data(),
                           .inv_letters = inv_letters.data(),
                           .inv_oclasses = inv_oclasses.data(),
                           .action_mask = mask.data()};
    REQUIRE(yd_game_arrays(game.get(), &arrays, nullptr) == YD_OK);
  }

  std::string text() const { return reinterpret_cast<const char*>(message.data()); }
};

std::string ButtonName(size_t button) {
  yd_entry entry{.size = sizeof entry};
  REQUIRE(yd_table_entry(nullptr, YD_TABLE_BUTTONS, button, &entry, nullptr) == YD_OK);
  return entry.name;
}

yd_status PressNamed(const GamePointer& game, std::string_view name) {
  int64_t button = 0;
  while (ButtonName(button) != name) ++button;
  return yd_game_press(game.get(), button, nullptr);
}

std::set<std::string> Offered(const GamePointer& game) {
  const Screen screen(game);
  std::set<std::string> names;
  for (size_t button = 0; button < YD_BUTTONS; ++button) {
    if (screen.mask[button] != 0) names.insert(ButtonName(button));
  }
  return names;
}

constexpr std::string_view kWorkshop = R"(
map = '''
-----
|@p.|
-----
'''
branch = "mines"
place = [{ at = "p", monster = "gnome", hostile = false }, { at = "@", item = "apple" }]
hero = { gold = 7, alignment = "chaotic", strength = 17, items = [
  "sack", "pick_axe", "wand_of_fire", "holy_water", "food_ration", "scroll_of_identify"] })";

TEST_CASE("The numbers of the buttons never change") {
  std::string names;
  for (size_t button = 0; button < YD_BUTTON_FIRST_LETTER + 1; ++button)
    names += ButtonName(button) + " ";
  CHECK(names ==
        "wait n e s w ne se sw nw up down self none search pickup drop eat quaff read zap apply "
        "throw wear remove wield offer pray chat attack open close kick put take dip sit pay look "
        "gold 'a' ");
  CHECK(ButtonName(90) == "'Z'");
  CHECK(ButtonName(91) == "1");
  CHECK(ButtonName(102) == "12");
}

TEST_CASE("The buttons of each legal action are offered in turn, and do what it does") {
  const GamePointer start = GENERATE(true, false) ? Start(kWorkshop) : AtTheGuardsQuestion();
  std::vector<yd_action> legal(1000);
  size_t count = 0;
  REQUIRE(yd_game_legal_actions(start.get(), legal.data(), legal.size(), &count, nullptr) == YD_OK);
  legal.resize(count);
  for (const yd_action& action : legal) {
    INFO(action.verb << " " << action.object << " " << action.target);
    std::array<uint8_t, 3> buttons{};
    const size_t length = yd_action_buttons(&action, buttons.data());
    REQUIRE((length == 0) == (action.verb == YD_VERB_QUIT));
    if (length == 0) continue;
    const GamePointer stepped = Clone(start);
    GamePointer pressed = Clone(start);
    REQUIRE(Do(stepped, action) == YD_OK);
    for (size_t index = 0; index < length; ++index) {
      CHECK(Screen(pressed).mask[buttons[index]] == 1);
      REQUIRE(yd_game_press(pressed.get(), buttons[index], nullptr) == YD_OK);
      pressed = Clone(pressed);
    }
    CHECK(Hash(pressed) == Hash(stepped));
  }
}

TEST_CASE("A button that makes no sense lets go of those held, and changes nothing else") {
  const GamePointer game = Start(kWorkshop);
  const uint64_t hash = Hash(game);
  CHECK(PressNamed(game, "eat") == YD_OK);
  CHECK(Screen(game).text() == "Which item?");
  CHECK(Offered(game) == std::set<std::string>{"'e'", "1"});
  CHECK(PressNamed(game, "'a'") == YD_REJECTED);
  CHECK(Offered(game).contains("wait"));
  CHECK(PressNamed(game, "gold") == YD_REJECTED);
  CHECK(Screen(game).text() == "that button does nothing now");
  CHECK(yd_game_press(game.get(), YD_BUTTONS, nullptr) == YD_INVALID_ARGUMENT);
  CHECK(yd_game_press(game.get(), -1, nullptr) == YD_INVALID_ARGUMENT);
  CHECK(Hash(game) == hash);
}

TEST_CASE("Buttons answer prompts") {
  SECTION("a number picks a suggestion, which the message lists") {
    const GamePointer game = AtTheGuardsQuestion();
    CHECK_THAT(Screen(game).text(), Catch::Contains("[1: Alice] [2: Croesus]"));
    CHECK(PressNamed(game, "e") == YD_REJECTED);
    CHECK(PressNamed(game, "2") == YD_OK);
    CHECK(Cites(game, YD_VIEW_ALL_SEEING, "vault.name.owner"));
  }
  SECTION("a letter picks an item") {
    const GamePointer game = Start(kWorkshop);
    REQUIRE(Do(game, {.verb = YD_VERB_READ, .object = 'f'}) == YD_OK);
    CHECK(Offered(game).contains("'c'"));
    CHECK(PressNamed(game, "'c'") == YD_OK);
    CHECK_THAT(Bytes(yd_game_item_text, game.get(), YD_VIEW_HERO, 'c'), Catch::Contains("of fire"));
  }
  SECTION("any other button says no") {
    const GamePointer game = Start(kWorkshop);
    CHECK(PressNamed(game, "e") == YD_OK);
    CHECK(Offered(game) == std::set<std::string>{"1", "2"});
    CHECK(PressNamed(game, "w") == YD_OK);
    CHECK(Offered(game).contains("wait"));
    CHECK_FALSE(Cites(game, YD_VIEW_ALL_SEEING, "base.hit.hero"));
  }
}

TEST_CASE("The arrays follow NLE's conventions") {
  const Screen screen(Start(kWorkshop));
  const int64_t here = screen.blstats[1] * 79 + screen.blstats[0];
  CHECK(screen.glyphs[here] == YD_GLYPH_HERO);
  CHECK(std::string(&screen.chars[here - 2], &screen.chars[here + 5]) == " |@G.| ");
  CHECK(screen.blstats[2] == 17);
  CHECK(screen.blstats[13] == 7);
  CHECK(screen.blstats[20] == 1);   // The turn.
  CHECK(screen.blstats[23] == 2);   // The Mines.
  CHECK(screen.blstats[24] == 1);   // Their first level.
  CHECK(screen.blstats[26] == -1);  // Chaotic.
  CHECK(std::string(&screen.inv_letters[0], &screen.inv_letters[7]) == std::string("abcdef\0", 7));
  CHECK(std::vector<int>(&screen.inv_oclasses[2], &screen.inv_oclasses[7]) ==
        std::vector{11, 8, 7, 9, 18});
  CHECK(screen.inv_glyphs[54] == 5976);
}

}  // namespace
