// Situations that several of these tests share.
#pragma once

#include <string>

#include "support/play.h"

namespace yendor::test {

inline constexpr const char* kHall = R"(
depth = 6
map = '''
-------
|.....|
|@x...|
|.....|
-------
'''
legend = { x = "floor" }
hero.hp = 100
)";

// The hall with something just east of the hero; `more` is further TOML.
inline Play HallWith(const std::string& thing, const std::string& more = "") {
  return Play(kHall, "place = [{ at = [2, 2], " + thing + " }]\n" + more);
}

}  // namespace yendor::test
