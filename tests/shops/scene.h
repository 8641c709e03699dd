// The shop that these tests share.
#pragma once

#include <string>

#include "support/play.h"

namespace yendor::test {

// The hero starts at [3, 2], on the goods. The keeper's post is [4, 2], his door [5, 2], and the
// street lies beyond.
struct Premises {
  std::string goods = "item = 'food_ration'";  // Empty for none.
  std::string keeper = "items = [{ item = 'gold', count = 1000, tag = 'till' }]";
  std::string others;  // More entries for `place`.
};

// He cannot get to the door in time.
inline constexpr const char* kFrozenKeeper = "frozen = 100";

inline Play InShop(const Premises& premises, const std::string& changes = "") {
  const std::string goods = premises.goods.empty() ? "" : "{ at = '@', " + premises.goods + " },";
  return Play(R"(
depth = 5
map = '''
------------
|...k|.....|
|..@.=.....|
|....|.....|
------------
'''
legend = { "=" = "open_door" }
room = [{ kind = "shop", at = "k" }]
hero = { gold = 500, charisma = 10, strength = 18, hp = 900 }
force = { "base.hit.monster" = "fail", "base.hit.hero" = "pass", "base.missiles" = "pass" }
place = [)" + goods +
                  premises.others + "{ at = 'k', monster = 'shopkeeper', name = 'Hob', " +
                  premises.keeper + " }]\n",
              changes);
}

// Whether the hero was told this by the latest action line.
inline bool Heard(const Play& play, const std::string& words) {
  for (const std::string& event : play.HeroEvents()) {
    if (event.find(words) != std::string::npos) return true;
  }
  return false;
}

}  // namespace yendor::test
