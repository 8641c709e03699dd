// A death to make bones of, and a later game to find them.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "state/game.h"
#include "support/play.h"

namespace yendor::test {

// Brynhild is about to be killed. The monsters of `place` replace the jackal, and the first is
// meant to do it.
inline constexpr const char* kDoomed = R"(
  depth = 5
  map = '''
--------
|@k.a.b|
|<....>|
--------
'''
  legend = { a = "floor", b = "floor" }
  place = [{ at = "k", monster = "jackal" }]
  hero = { name = "Brynhild", hp = 1 }
  force = { "bones.odds" = "pass", "base.hit.monster" = "pass" }
)";

// Another hero arrives on the same level of another dungeon.
inline constexpr const char* kFinder = R"(
  seed = 99
  depth = 5
  map = '''
--------
|......|
|..@...|
--------
'''
  hero = { name = "Sigurd", hp = 500 }
  force = { "bones.load" = "pass" }
)";

inline Play Die(std::string_view changes = "", std::string_view scenario = kDoomed) {
  Play play(scenario, changes);
  play.Run("wait 30; expect game.status == died");
  return play;
}

inline std::string KilledBy(const std::string& monster, const std::string& others = "") {
  return "place = [{ at = \"k\", monster = \"" + monster + "\" }, " + others + "]\n";
}

inline Play Find(const Play& dead, std::string_view changes = "") {
  const std::string bones = dead.Bones();
  REQUIRE_FALSE(bones.empty());
  Play play = Play::WithBones(bones, kFinder, changes);
  REQUIRE(play.game().level.from_bones);
  return play;
}

// Empty if the death left no bones.
inline std::string KeyLeftBy(Play play) { return play.game().bones ? play.game().bones->key : ""; }

inline const Item& ItemIn(Play& play, std::string_view name) {
  const Pool<Item>& items = play.game().level.items;
  const auto found = std::ranges::find(items, *play.game().content().FindItem(name), &Item::kind);
  REQUIRE((found != items.end()));
  return *found;
}

inline const Monster& MonsterIn(Play& play, std::string_view name) {
  const Pool<Monster>& monsters = play.game().level.monsters;
  const auto found =
      std::ranges::find(monsters, *play.game().content().FindSpecies(name), &Monster::species);
  REQUIRE((found != monsters.end()));
  return *found;
}

}  // namespace yendor::test
