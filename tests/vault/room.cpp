#include "vault/scene.h"
#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor::test {

TEST_CASE("A vault is one doorless room of four squares, full of gold", "[vault.room]") {
  int vaults = 0;
  for (int seed = 0; seed < 16; ++seed) {
    Play play("depth = 7\nseed = " + std::to_string(seed));
    const Game& game = play.game();
    const Room* vault = game.level.FindRoom(RoomKind::kVault);
    if (vault == nullptr) continue;
    ++vaults;
    CHECK(std::ranges::count(game.level.rooms, RoomKind::kVault, &Room::kind) == 1);
    CHECK(vault->floor.width() == 2);
    CHECK(vault->floor.height() == 2);
    vault->floor.Grown(1, 1).ForEach([&](Point at) {
      const Item* top = TopItemAt(game, at);
      CHECK((vault->floor.Contains(at) ? top != nullptr && top->kind == ItemKind::kGold
                                       : kWalls.Has(game.level.terrain[at])));
    });
  }
  CHECK(vaults > 0);
}

TEST_CASE("The teleporter into a vault works once, for hero or monster", "[vault.room]") {
  constexpr std::string_view kCloset = R"(
map = '''
----
|v.|  @##
|..|
----
'''
room = [{ kind = "vault", at = "v" }]
)";
  const std::string trap = "{ at = [7, 1], trap = 'teleport_trap', into_vault = true }";
  Play(kCloset, "place = [" + trap + "]")
      .Run("move e; expect hero.x < 3; expect count(teleport_trap) == 0");
  Play(kCloset, "place = [" + trap + ", { at = [8, 1], monster = 'jackal' }]")
      .Run("wait; expect jackal.x < 3; expect count(teleport_trap) == 0");
}

TEST_CASE("On generated levels, the guard always leads the hero out", "[vault.escort.ends]") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Play play("depth = 3\nspawns = false\nseed = " + std::to_string(seed));
    Game& game = play.game();
    const Room* vault = game.level.FindRoom(RoomKind::kVault);
    if (vault == nullptr) continue;
    game.level.monsters = {};
    game.level.items = {};
    game.level.shops = {};
    game.level.vault.timer = 29;
    game.hero.at = vault->floor.low;
    game.hero.gold = 0;
    RebuildCaches(game);

    play.Run("wait; answer Nobody");
    Follow(play);
    play.Run("expect vault.escort.ends");
  }
}

}  // namespace yendor::test
