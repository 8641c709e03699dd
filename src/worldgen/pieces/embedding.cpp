#include "worldgen/pieces/embedding.h"

#include "world/sight.h"
#include "worldgen/carving.h"
#include "worldgen/pieces/table.h"

namespace yendor::worldgen {
namespace {

Rectangle CornersFor(Rectangle space, Point size) {
  return {.low = space.low, .high = space.high - size + Point(1, 1)};
}

// The corners at which the piece and its ring would cover no exit, trap or earlier piece, and at
// which the ring would meet the level's floor.
BitGrid CornersInWilds(const Game& game, Point size) {
  BitGrid kept = game.caches.trapped | SquaresOfPieces(game.level).Grown().Grown();
  for (const Exit& exit : game.level.exits) kept.Add(exit.at);
  BitGrid corners;
  CornersFor(kWholeMap.Grown(-2, -2), size).ForEach([&](Point at) {
    const Rectangle bounds{.low = at, .high = at + size - Point(1, 1)};
    const BitGrid cleared = BitGrid::Of(bounds.Grown(1, 1));
    if (!cleared.Meets(kept) && (cleared - BitGrid::Of(bounds)).Meets(game.caches.ground))
      corners.Add(at);
  });
  return corners;
}

}  // namespace

Works EmbedInPlot(Turn& turn, const Sketch& sketch, const PiecePlot& plot, BitGrid& corridors) {
  Level& level = turn.level();
  const Rectangle corners = CornersFor(plot.space.Grown(-1, -1), sketch.size());
  LaidPiece laid = LayPiece(turn, sketch, turn.AnyOf(kPieceSquare, BitGrid::Of(corners)), {});
  const BitGrid dug =
      JoinParts(plot.gates | laid.doorsteps, BitGrid::Of(plot.space) - laid.covered);
  dug.ForEach([&](Point at) { level.terrain[at] = Terrain::kCorridor; });
  corridors = corridors | dug;
  return std::move(laid.works);
}

Works EmbedInWilds(Turn& turn, const Sketch& sketch) {
  Level& level = turn.level();
  const Point corner = turn.AnyOf(kPieceSquare, CornersInWilds(turn.game(), sketch.size()));
  if (corner == kNowhere) return {};
  const Rectangle bounds{.low = corner, .high = corner + sketch.size() - Point(1, 1)};
  const BitGrid ring = BitGrid::Of(bounds.Grown(1, 1)) - BitGrid::Of(bounds);
  const bool is_lit = level.lit.Meets(ring);
  bounds.ForEach([&](Point at) { level.terrain[at] = Terrain::kRock; });
  RebuildCaches(turn.game());

  LaidPiece laid = LayPiece(turn, sketch, corner, {});
  const BitGrid dug = JoinParts(ring | laid.doorsteps, BitGrid::Of(bounds) - laid.covered);
  Carve(level, dug);
  if (is_lit) level.lit = level.lit | (dug.Grown() - laid.covered);
  RebuildCaches(turn.game());
  return std::move(laid.works);
}

BitGrid SquaresOfPieces(const Level& level) {
  BitGrid squares;
  for (const Room& room : level.rooms) {
    if (room.use != RoomUse::kPlain) squares = squares | BitGrid::Of(room.floor.Grown(1, 1));
  }
  return squares;
}

}  // namespace yendor::worldgen
