// The room in which the item tests play.
#pragma once

#include <string>
#include <string_view>

#include "support/play.h"

namespace yendor::test {

// The hero stands at [2, 2]. `items` and `place` are the insides of those TOML lists, and `changes`
// are further keys. Items take the letters a, b, c... in order.
inline Play Room(std::string_view items, std::string_view place = "",
                 std::string_view changes = "") {
  const std::string scenario = R"(
map = '''
----------
|........|
|.@......|
|........|
----------
'''
hero.hp = 100
hero.items = [)" + std::string(items) +
                               "]\nplace = [" + std::string(place) + "]\n";
  return Play(scenario, changes);
}

}  // namespace yendor::test
