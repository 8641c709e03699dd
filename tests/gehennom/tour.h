// Ways to look over a generated level, and to get about it without the walk.
#pragma once

#include <algorithm>
#include <string>

#include "support/play.h"
#include "turn/travel.h"
#include "world/item_lookup.h"
#include "world/terrain.h"

namespace yendor::test {

// A sturdy hero on the named level.
inline Play Visit(const std::string& level, int seed = 0, const std::string& changes = "") {
  return Play(
      "spawns = false\nhero.hp = 5000\nlevel = '" + level + "'\nseed = " + std::to_string(seed),
      changes);
}

// All that can be reached from a square by walking, searching and unlocking.
inline BitGrid OnFootFrom(const Level& level, Point start, const BitGrid& avoided = {}) {
  BitGrid passable;
  kWholeMap.ForEach([&](Point at) {
    const Terrain terrain = level.terrain[at];
    passable.Set(
        at, kGround.Has(terrain) || kShutDoors.Has(terrain) || terrain == Terrain::kSecretDoor);
  });
  return (passable - avoided).ConnectedTo(start);
}

inline BitGrid SquaresOf(const Level& level, EnumSet<Terrain> kinds) {
  BitGrid squares;
  kWholeMap.ForEach([&](Point at) { squares.Set(at, kinds.Has(level.terrain[at])); });
  return squares;
}

// The first exit of its kind, inside or outside the seal.
inline Point ExitOf(const Level& level, ExitKind kind, bool sealed = false) {
  const auto found = std::ranges::find_if(level.exits, [&](const Exit& exit) {
    return exit.kind == kind && level.sealed.Has(exit.at) == sealed &&
           (exit.to.branch != Branch::kVlad || level.id.branch == Branch::kVlad);
  });
  REQUIRE(found != level.exits.end());
  return found->at;
}

inline const Monster& First(const Game& game, const std::string& species) {
  const auto found = std::ranges::find_if(game.level.monsters, [&](const Monster& monster) {
    return game.TypeOf(monster).name == species;
  });
  REQUIRE(found != game.level.monsters.end());
  return *found;
}

inline bool Holds(const Game& game, Place place, const std::string& kind) {
  bool found = false;
  ForEachItemIn(game, place,
                [&](const Item& item) { found = found || game.TypeOf(item).name == kind; });
  return found;
}

inline BitGrid Stone(const Level& level) {
  return SquaresOf(level, kWalls) | SquaresOf(level, {Terrain::kRock});
}

// Stills the level's monsters, and puts the hero on the square.
inline Play& StandAt(Play& play, Point at) {
  for (Monster& monster : play.game().level.monsters) monster.frozen = 99;
  EventLog log;
  Turn turn(play.game(), log);
  ClaimSquare(turn, at);
  return play;
}

}  // namespace yendor::test
