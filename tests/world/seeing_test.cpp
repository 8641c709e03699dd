#include "support/play.h"

namespace yendor::test {
namespace {

constexpr const char* kTwoRooms = R"(
map = '''
-------------
|@....|.....|
|.....+..j..|
-------------
'''
place = [{ at = "j", monster = "jackal", frozen = 99 }]
)";

TEST_CASE("A lit room shows its floor and walls, and nothing beyond", "[base.sight]") {
  CHECK(Play(kTwoRooms).HeroView() == "-------\n|@....|\n|.....+\n-------\n");
}

TEST_CASE("In the dark the hero sees adjacent squares, or as far as a flame reaches",
          "[base.sight]") {
  const auto view_with = [](const std::string& items) {
    return Play("dark = true\nmap = '@.....'\nhero.items = [" + items + "]").HeroView();
  };
  CHECK(view_with("") == "@.\n");
  CHECK(view_with("{ item = 'wax_candle', lit = true }") == "@..\n");
  CHECK(view_with("{ item = 'lamp', lit = true }") == "@...\n");
}

TEST_CASE("Telepathy shows minds, but only to the blind", "[base.sight]") {
  CHECK_THAT(Play(kTwoRooms, "hero.properties = ['telepathy']").HeroView(), !Catch::Contains("d"));
  CHECK_THAT(Play(kTwoRooms, "hero = { blind = 5, properties = ['telepathy'] }").HeroView(),
             Catch::Contains("d"));
  CHECK(Play(kTwoRooms, "hero.blind = 5").HeroView() == "\n @\n\n\n");
}

TEST_CASE("Clairvoyance maps 19 by 11 squares every 15th turn", "[base.clairvoyance]") {
  Play play(kTwoRooms, "hero.clairvoyant = 99");
  play.Run("wait 13; expect not base.clairvoyance; wait; expect base.clairvoyance");
  CHECK(play.HeroView() == "-----------\n|@....|....\n|.....+....\n-----------\n");
}

}  // namespace
}  // namespace yendor::test
