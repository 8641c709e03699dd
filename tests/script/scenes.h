// Situations that the tests of scripts share.
#pragma once

#include <string>

#include "support/play.h"

namespace yendor::test {

// Nothing in it moves of its own accord.
inline constexpr const char* kStillRoom = R"(
depth = 7
map = '''
--------
|.n....|
|.@g..f|
|...o.>+
--------
'''
place = [
  { at = "n", monster = "newt", tag = "near", frozen = 1000, hp = 1 },
  { at = "f", monster = "newt", tag = "Far_One", frozen = 1000, hp = 200 },
  { at = "g", monster = "gnome", hostile = false, frozen = 1000, hp = 200 },
  { at = "o", monster = "jackal", frozen = 1000 },
  { at = [1, 3], trap = "fire_trap" },
  { at = "@", item = "apple", count = 3 },
  { at = "@", item = "corpse", species = "jackal" },
  { at = "@", item = "corpse", species = "newt" },
  { at = "@", item = "gold", count = 40 },
]
hero.name = "Sir Robin"
hero.alignment = "lawful"
hero.hp = 50
hero.gold = 100
hero.strength = 17
hero.items = [
  { item = "dart", count = 10 },
  { item = "wand_of_striking", charges = 5, tag = "stick" },
  { item = "sack", contents = [{ item = "apple", count = 2 }, { item = "ruby" }] },
  { item = "potion_of_healing" },
  { item = "ring_of_fire_resistance", worn = true, buc = "cursed" },
  { item = "helmet" },
]
force = { "base.hit.hero" = "pass" }
)";

inline auto Mentions(const std::string& part) { return Catch::Matchers::Contains(part); }

}  // namespace yendor::test
