// A plain room, a plain hero, and short ways to fill the one and load the other's dice.
#pragma once

#include <initializer_list>
#include <string>

#include "support/play.h"

namespace yendor::test {

// The hero stands at (2, 2), with no bonus from any attribute, and the floor runs east to x = 15.
inline constexpr const char* kArena = R"(
map = '''
-----------------
|...............|
|.@.............|
|...............|
-----------------
'''
hero.level = 3
hero.hp = 500
hero.record = 0
hero.strength = 10
hero.intelligence = 10
hero.dexterity = 10
hero.constitution = 10
)";

// Each of `lines` is TOML that changes the arena.
inline Play Arena(std::initializer_list<std::string> lines) {
  std::string changes;
  for (const std::string& line : lines) changes += line + "\n";
  return Play(kArena, changes);
}

// An entry for `place`: `keys` are the rest of its inline table.
inline std::string At(int x, int y, const std::string& keys) {
  return "{ at = [" + std::to_string(x) + ", " + std::to_string(y) + "], " + keys + " }";
}

inline std::string Placing(std::initializer_list<std::string> entries) {
  std::string line = "place = [";
  for (const std::string& entry : entries) line += entry + ", ";
  return line + "]";
}

// One monster, tagged `foe`, on the hero's row; by default, beside the hero.
inline std::string Foe(const std::string& species, const std::string& keys = "hp = 100",
                       int x = 3) {
  return Placing({At(x, 2, "tag = 'foe', monster = '" + species + "', " + keys)});
}

// The same, unable to act for the length of any test.
inline std::string Dummy(const std::string& species, int hp = 100, int x = 3) {
  return Foe(species, "frozen = 999, hp = " + std::to_string(hp), x);
}

inline std::string Force(const std::string& roll, int number) {
  return "force.'" + roll + "' = " + std::to_string(number);
}
inline std::string Pass(const std::string& roll) { return "force.'" + roll + "' = 'pass'"; }
inline std::string Fail(const std::string& roll) { return "force.'" + roll + "' = 'fail'"; }

// Waits turn by turn, since a slow monster does not act on every one.
inline void WaitFor(Play& play, const std::string& message) {
  for (int turn = 0; turn < 30; ++turn) {
    if (play.Run("wait").Said(message)) return;
  }
  FAIL("30 turns passed without " << message);
}

}  // namespace yendor::test
