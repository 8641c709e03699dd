// Which pieces a new level gets.
#pragma once

#include <span>
#include <vector>

#include "worldgen/pieces/sketch.h"

namespace yendor::worldgen {

inline constexpr Span kAltarVaultDepths{2, 12};

// Pieces that a scenario or a preview wants on a level, whatever the dice and the options say.
using Wishes = std::span<const Piece* const>;

// The wishes, and then rule piece.roll.
std::vector<Sketch> DrawVaults(Turn& turn, Wishes wishes);
// Rule shape.roll, for so many rooms.
std::vector<Sketch> DrawShapes(Turn& turn, int rooms);
// Rule shape.contents. Null for none.
const Piece* DrawFill(Turn& turn, const Sketch& shape, bool lit);

}  // namespace yendor::worldgen
