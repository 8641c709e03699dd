// A sound game for the audits' tests to break by hand.
#pragma once

#include <string>

#include "audit/audit.h"
#include "support/play.h"

namespace yendor::test {

// Level 5, after a visit to level 6. Its monsters are a newt and then Medusa, who holds a dagger.
// The pack is a sack with an apple in it, the Bell, and a helmet that is worn.
inline const Game& SoundGame() {
  static const Game kGame = Play(R"(
    depth = 5
    map = '''
---------
|>@.t.n.|
|_.}.d.M|
---------
'''
    room = [{ kind = "ordinary", at = "@" }]
    place = [
      { at = "n", monster = "newt", frozen = 100 },
      { at = "M", monster = "medusa", frozen = 100, items = [{ item = "dagger" }] },
      { at = "d", item = "gold", count = 9 },
      { at = "t", trap = "pit" },
      { at = "_", altar = "neutral" },
    ]
    force = { "base.hit.hero" = "pass", "level.room.contents:monster" = "fail" }
    hero.hp = 500
    hero.items = [{ item = "sack", contents = [{ item = "apple" }] }, { item = "bell_of_opening" },
                  { item = "helmet", worn = true }]
    script = "move w\ndown\nup\nmove e"
  )")
                                .game();
  return kGame;
}

inline Item& ItemCalled(Pool<Item>& items, const char* name) {
  const auto found = std::ranges::find(items, *BuiltInContent()->FindItem(name), &Item::kind);
  REQUIRE(found != items.end());
  return *found;
}

inline std::string VerdictOf(const std::optional<Violation>& violation) {
  return violation ? violation->audit + (": " + violation->detail) : "sound";
}

// Matches a violation of this audit that mentions these words.
inline auto Breaks(const char* audit, const char* words) {
  return Catch::Matches(std::string(audit) + ": .*" + words + ".*");
}

}  // namespace yendor::test
