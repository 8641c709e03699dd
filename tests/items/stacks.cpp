// Whether the parts of a stack join up again must never tell a secret.
#include <algorithm>

#include "items/room.h"
#include "state/game.h"

namespace yendor::test {
namespace {

// The hero leaves three of ten darts underfoot, plays `script`, and picks them up again.
int64_t StacksAfter(const std::string& darts, const std::string& other, const std::string& script,
                    const std::string& changes = "") {
  Play play = Room("{ item = 'dart', count = 10, " + darts + " }, " + other, "", changes);
  play.Run("drop dart 3; " + script + "; pickup; expect count(dart) == 10");
  return std::ranges::count(play.game().hero.pack, ItemKind::kDart, &Item::kind);
}

// A refused prayer curses one of the two stacks in the pack: 0 is the darts.
std::string CursingOnly(int which) {
  return "force = { 'base.prayer.fail' = 2, 'base.prayer.fail:items' = 1, "
         "'base.prayer.fail:which' = " +
         std::to_string(which) + " }";
}

TEST_CASE("A stack that magic may have changed stays apart, changed or not", "[base.pack]") {
  const std::string darts = GENERATE("buc = 'cursed'", "buc = 'uncursed'", "buc = 'blessed'");
  CHECK(StacksAfter(darts, "'apple'", "wait") == 1);
  CHECK(StacksAfter(darts, "'apple'", "pray", CursingOnly(0)) == 2);
  CHECK(StacksAfter(darts, "'apple'", "pray", CursingOnly(1)) == 2);
  CHECK(StacksAfter(darts, "{ item = 'scroll_of_remove_curse', buc = 'blessed' }", "read b") == 2);
  CHECK(StacksAfter(darts, "'holy_water'", "dip a in b", "hero.blind = 9") == 2);
}

TEST_CASE("Identified parts that are still alike do join up", "[base.pack]") {
  CHECK(StacksAfter("known = true", "'apple'", "pray", CursingOnly(1)) == 1);
  CHECK(StacksAfter("known = true", "'apple'", "pray", CursingOnly(0)) == 2);
}

}  // namespace
}  // namespace yendor::test
