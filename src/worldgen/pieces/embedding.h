// Joins a piece to the level around it, always with a way round.
#pragma once

#include "worldgen/pieces/draws.h"
#include "worldgen/pieces/laying.h"
#include "worldgen/rooms.h"

namespace yendor::worldgen {

// On a level of rooms. It adds the corridors that it digs to `corridors`.
Works EmbedInPlot(Turn& turn, const Sketch& sketch, const PiecePlot& plot, BitGrid& corridors);
// In a maze or a cavern, within a ring of floor. Empty if there is no place clear of the exits.
Works EmbedInWilds(Turn& turn, const Sketch& sketch);

// The bounds of every piece's room.
BitGrid SquaresOfPieces(const Level& level);

}  // namespace yendor::worldgen
