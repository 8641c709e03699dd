// The vault that these tests share, and the usual openings of a visit.
#pragma once

#include <string>
#include <string_view>

#include "state/game.h"
#include "support/play.h"

namespace yendor::test {

// The hero is at [2, 5]. The guard comes at [3, 5] and leads east to [8, 5]. A teleport lands in
// the far room, at [1, 1].
inline constexpr std::string_view kVault = R"(
depth = 12
map = '''
-----
|...|
-----

----
|.@|    #
|..|    #
----    #
'''
room = [{ kind = "vault", at = "@" }]
hero.name = "Alice"
hero.alignment = "lawful"
hero.record = 5
hero.hp = 900
hero.items = [
  { item = "scroll_of_teleportation", count = 3 },
  { item = "wand_of_digging", charges = 8 },
]
force."base.teleport" = 0
force."base.dig:reach" = 8
force."base.hit.monster" = "fail"
)";

inline constexpr std::string_view kGoldInSack = R"(
hero.items = [{ item = "sack", contents = [{ item = "box", contents = [{ item = "gold", count = 9 }] }] }]
)";

// On turn 31, with the prompt open.
inline Play Asked(std::string_view changes = "") {
  Play play(kVault, changes);
  play.Run("wait 99; expect vault.guard.arrives");
  return play;
}

// Still on turn 31, with the guard in the doorway and no record lost.
inline Play Waiting(std::string_view changes = "") { return Asked(changes).Run("answer Alice"); }

// Following: the hero is in the doorway, the guard is at [5, 5], and W is 1.
inline Play InDoorway(std::string_view changes = "") {
  return Waiting(changes).Run("wait 2; move e; expect guard.x == 5; expect hero.x == 3");
}

// Keeps to the guard's heels until he is gone.
inline void Follow(Play& play) {
  constexpr int kLongestEscort = 120;
  for (int move = 0; move < kLongestEscort && play.Number("count(guard)") > 0; ++move) {
    const Game& game = play.game();
    const Point guard = game.level.FindMonster(game.level.vault.guard)->at;
    const BitGrid reach = BitGrid::Of(Rectangle::Around(game.hero.at, 1, 1));
    const Point to = ((game.caches.ground & reach) - game.caches.occupied).NearestTo(guard);
    const bool nearer = SquaredDistance(to, guard) < SquaredDistance(game.hero.at, guard);
    play.Run(nearer ? std::string("move ") + NameOf(DirectionToward(game.hero.at, to)) : "wait");
  }
}

// One row of the true map.
inline std::string Row(const Play& play, int y) {
  const std::string terrain = play.Terrain();
  size_t start = 0;
  for (; y > 0; --y) start = terrain.find('\n', start) + 1;
  return terrain.substr(start, terrain.find('\n', start) - start);
}

inline constexpr std::string_view kSealedRow = "|..|    #";

}  // namespace yendor::test
