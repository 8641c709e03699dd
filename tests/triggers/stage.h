// A room for triggers to work in.
#pragma once

#include <string>

#include "content/scenario.h"
#include "support/play.h"
#include "turn/scenario_start.h"

namespace yendor::test {

inline constexpr std::string_view kWorkshop = R"(
depth = 3
map = '''
----------
|@abb...c|
|<d.....>+
----------
'''
legend = { a = "floor", b = "floor", c = "floor", d = "floor" }
vars = { n = 0, m = 0 }
hero = { hp = 500, level = 20 }
force.'base.hit.hero' = 'pass'
)";

inline Play Wired(const std::string& triggers, const std::string& more = "") {
  return Play(kWorkshop, "trigger = [" + triggers + "]\n" + more);
}

// With these effects on each `wait`.
inline Play Doing(const std::string& effects, const std::string& more = "") {
  return Wired("{ on = { act = 'wait' }, do = [" + effects + "] }", more);
}

inline std::string RefusalOf(const std::string& triggers) {
  const auto scenario =
      ParseScenario(*BuiltInContent(), kWorkshop, "s.toml", "trigger = [" + triggers + "]");
  EventLog log;
  return std::string((scenario.ok()
                          ? StartScenario(*scenario, {}, BuiltInContent(), false, log).status()
                          : scenario.status())
                         .message());
}

inline const std::string kThreeNewts = R"(place = [
  { at = 'a', monster = 'newt', tag = 'near', frozen = 999, hp = 9 }, { at = [5, 2], monster = 'newt', frozen = 999, hp = 8 },
  { at = 'c', monster = 'newt', tag = 'far', frozen = 999, hp = 7, items = ['dagger'] }, { at = 'd', item = 'apple', tag = 'bait', count = 3 }]
)";

}  // namespace yendor::test
