// Lays a piece's terrain on the level. Use it while generating, with the caches built.
#pragma once

#include "worldgen/construction.h"
#include "worldgen/pieces/sketch.h"

namespace yendor::worldgen {

inline constexpr int kDeepestParts = 4;  // Pieces, one in another.

struct LaidPiece {
  Works works;        // Whose contents are still to be added.
  BitGrid covered;    // All of it that is not rock.
  BitGrid doorsteps;  // A square just outside each way in.
};

// Where a piece is being laid from.
struct Commission {
  Author author = Author::kLevelFile;
  int nesting = 0;  // Of pieces around it.
  const God* god = nullptr;
  int variant = 0;                          // From 1; 0 to draw one.
  BitGrid within = BitGrid::Of(kWholeMap);  // A part keeps to the piece around it.
};

// With its top left corner on this square. Nothing is laid if the level has no room for a piece.
LaidPiece LayPiece(Turn& turn, const Sketch& sketch, Point corner, const Commission& commission);

// For an entry with `in`: a fill takes the whole area, and any other piece a random place within it
// that leaves a way round. Empty if it does not fit.
Works LayPieceIn(Turn& turn, const Piece& piece, const BitGrid& area, const Commission& commission);
// For an entry with `at`: as it is drawn.
Works LayPieceAt(Turn& turn, const Piece& piece, Point corner, const Commission& commission);

}  // namespace yendor::worldgen
