// The Planes as a game makes them, and ways to look them over.
#pragma once

#include <algorithm>
#include <string>

#include "support/play.h"
#include "world/sight.h"
#include "worldgen/dungeon.h"

namespace yendor::test {

inline constexpr uint64_t kPlaneSeeds = 12;

inline int64_t CountOf(const Game& game, std::string_view species) {
  return std::ranges::count(game.level.monsters, game.content().FindSpecies(species).value(),
                            &Monster::species);
}

inline Point PortalOf(const Game& game) { return game.level.exits.at(0).at; }

// The generated level, with a hardy hero who has the Amulet and nobody else.
inline Play Deserted(const std::string& level, const std::string& changes = "") {
  Play play(
      "spawns = false\nhero = { hp = 5000, nutrition = 2000, items = ['amulet_of_yendor'] }\n"
      "level = '" +
          level + "'",
      changes);
  Game& game = play.game();
  game.level.monsters = {};
  game.level.items = {};
  RebuildCaches(game);
  return play;
}

}  // namespace yendor::test
