// Single traps, things and monsters for a new level of any kind. The caches must be built.
#pragma once

#include <span>

#include "world/turn.h"

namespace yendor::worldgen {

// One entry of a table of odds.
struct SpeciesShare {
  Species species = Species::kNone;
  int weight = 1;
  int least_difficulty = 0;  // Of the level.
};

// Among those that can be born and that suit the level's difficulty; kNone if there is none.
Species PickFrom(Turn& turn, const Roll& roll, std::span<const SpeciesShare> shares);

// One that suits the level's difficulty.
TrapKind RollTrapKind(Turn& turn);

// Floor with no furniture, exit or trap.
BitGrid BareSquares(const Game& game, const BitGrid& squares);

// A random one of the squares, which loses it. kNowhere if none is left.
Point TakeSquare(Turn& turn, BitGrid& squares);

// Sets so many random traps on some of the squares, which lose them. One that would carry the hero
// away goes only where there is a way round it.
void ScatterTraps(Turn& turn, int count, BitGrid& squares);

// A box or chest gets its lock and contents.
void FillIfBox(Turn& turn, const Rule& rule, Item& box);
// Creates an item on the floor, filled if it is a box. kNowhere gets nothing.
void LayItem(Turn& turn, const Rule& rule, const Item& item, Point at);
// A pile of the usual size for the level's difficulty.
Item RandomGold(Turn& turn);
// A box, or one time in 3 a chest.
Item RandomBox(Turn& turn);

}  // namespace yendor::worldgen
