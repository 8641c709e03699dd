// A piece whose variant, size and facing are settled, but not its place.
#pragma once

#include <vector>

#include "content/god.h"
#include "world/turn.h"

namespace yendor::worldgen {

struct Sketch {
  const Piece* piece = nullptr;
  const Variant* variant = nullptr;
  const God* god = nullptr;
  const Piece* fill = nullptr;  // To be laid in it, whatever the dice would say.
  // Which column and row of the map each of its own shows, before it is turned.
  std::vector<int> columns;
  std::vector<int> rows;
  int quarter_turns = 0;
  bool mirrored = false;

  bool is_sideways() const { return quarter_turns % 2 == 1; }
  Point size() const;
  // The square of the variant's blueprint that shows at this offset from its top left corner.
  Point SourceOf(Point offset) const;
  Terrain TerrainAt(Point offset) const;
};

enum class Facing : uint8_t { kAsDrawn, kAny };

// Rule piece.layout. With no god given, a piece that has any draws one of them.
Sketch DrawSketch(Turn& turn, const Piece& piece, const God* god, Facing facing,
                  int wanted_variant = 0);

// By weight, from a list that is not empty.
template <class Entry>
const Entry& DrawByWeight(Turn& turn, const Roll& roll, const std::vector<const Entry*>& entries) {
  int total = 0;
  for (const Entry* entry : entries) total += entry->weight;
  int rest = entries.size() > 1 ? turn.Range(roll, 1, total) : 1;
  auto chosen = entries.begin();
  while ((rest -= (*chosen)->weight) > 0) ++chosen;
  return **chosen;
}

// Where a blueprint's squares fall on the level.
class Projection {
 public:
  // Every square starts out as lying outside the piece.
  Projection() { sources_.cells.fill(kOutsidePiece); }

  // kNowhere leaves the square out of every area.
  void Map(Point at, Point source) { sources_[at] = source; }
  // It has no map of its own, since that is already on the level.
  Blueprint Of(const Blueprint& plan) const;

 private:
  BitGrid Of(const BitGrid& squares) const;
  void Project(std::vector<Placement>& placements) const;

  Grid<Point> sources_;
};

}  // namespace yendor::worldgen
