// The hall that these tests share.
#pragma once

#include <string>

#include "support/play.h"

namespace yendor::test {

// The hero is fit to be admitted, and stands on the down stair. The leader is two steps east, a
// guardian sleeps in the corner, and the portal is one step north.
inline Play InHall(const std::string& changes = "") {
  return Play(R"(
level = "quest_home"
turn = 5000
map = '''
-------
|O...g|
|@.A..|
-------
'''
place = [
  { at = "@", terrain = "down_stair" },
  { at = "O", trap = "magic_portal" },
  { at = "A", monster = "norn", hp = 900 },
  { at = "g", monster = "saga_singer", asleep = true },
]
hero = { role = "valkyrie", level = 14, record = 20, hp = 900 }
force."base.hit.hero" = "pass"
)",
              changes);
}

}  // namespace yendor::test
