// Rule win.supplies.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

bool HoldsSupplies(const Game& game);

// Lays what this level owes the hero: in its candle shop, or else on some of these squares, of
// which there must be one.
void LaySupplies(Turn& turn, const BitGrid& floor);

}  // namespace yendor::worldgen
