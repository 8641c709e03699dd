// The situation that the tests of the Astral altars vary.
#pragma once

#include <string>

#include "support/play.h"

namespace yendor::test {

inline constexpr std::string_view kAtAnAltar = R"(
level = "astral"
map = '''
-------
|.....|
|..@..|
|.....|
-------
'''
hero = { alignment = "lawful", record = 0, hp = 5000, items = [{ item = "amulet_of_yendor" }] }
)";

// A lawful hero, with the real Amulet unless `changes` say otherwise, on this god's altar.
inline Play OnAltar(const std::string& god, const std::string& changes = "") {
  return Play(kAtAnAltar, "place = [{ at = '@', altar = '" + god + "' }]\n" + changes);
}

inline const std::string kUnknownFake = "hero.items = [{ item = 'fake_amulet' }]\n";
inline const std::string kKnownFake = "hero.items = [{ item = 'fake_amulet', known = true }]\n";
inline const std::string kProofAgainstSmiting =
    "hero.properties = ['shock_resistance', 'disintegration_resistance']\n";

}  // namespace yendor::test
