// Counts and finds things on the level that a Play is on.
#pragma once

#include <string>

#include "state/game.h"
#include "support/play.h"

namespace yendor::test {

inline std::string SeedLine(int seed) { return "seed = " + std::to_string(seed) + "\n"; }

inline BitGrid SquaresWith(const Level& level, EnumSet<Terrain> kinds) {
  BitGrid squares;
  kWholeMap.ForEach([&](Point at) { squares.Set(at, kinds.Has(level.terrain[at])); });
  return squares;
}

// From the hero's square, opening doors, and perhaps searching.
inline BitGrid WalkableIn(const Game& game, bool searching) {
  BitGrid open = SquaresWith(game.level, kGround) | SquaresWith(game.level, kShutDoors);
  if (searching)
    open = open | SquaresWith(game.level, {Terrain::kSecretDoor, Terrain::kSecretCorridor});
  return open.ConnectedTo(game.hero.at);
}

// Of the items on these squares of the floor whose kind or class has the name.
inline int CountLying(const Game& game, const BitGrid& squares, const std::string& name) {
  int count = 0;
  for (const Item& item : game.level.items) {
    const ItemType& type = game.TypeOf(item);
    const bool lies_there = item.place.holder == Holder::kFloor && squares.Has(item.place.at);
    if (lies_there && (type.name == name || NameOf(type.item_class) == name)) count += item.count;
  }
  return count;
}

}  // namespace yendor::test
