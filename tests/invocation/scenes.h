// The situation that the invocation's tests vary.
#pragma once

#include <string>

#include "support/play.h"

namespace yendor::test {

// The hero stands on the square with all three relics. Whatever is raised is a few slow zombies.
inline constexpr std::string_view kOnTheSquare = R"(
level = "invocation"
map = '''
-----------------
|...............|
|...............|
|...............|
|...............|
|...............|
|.......@.......|
|...............|
|...............|
|...............|
|...............|
|...............|
-----------------
'''
place = [{ at = "@", trap = "vibrating_square" }]
hero.hp = 5000
hero.items = [
  { item = "candelabrum", candles = 7 },
  { item = "bell_of_opening" },
  { item = "book_of_the_dead" },
]
force = { "invoke.raise" = "fail", "invoke.undead:count" = 1, "invoke.undead:kind" = 50 }
)";

inline constexpr std::string_view kWholeRite =
    "apply candelabrum; apply bell_of_opening; read book_of_the_dead";

// Keys to add to each relic, and other items to carry.
struct Relics {
  std::string candelabrum = "candles = 7";
  std::string bell = "charges = 3";
  std::string book = "buc = 'uncursed'";
  std::string others;

  std::string Toml() const {
    return "hero.items = [{ item = 'candelabrum', " + candelabrum +
           " }, { item = 'bell_of_opening', " + bell + " }, { item = 'book_of_the_dead', " + book +
           " }, " + others + "]\n";
  }
};

}  // namespace yendor::test
