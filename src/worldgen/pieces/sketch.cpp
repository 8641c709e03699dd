#include "worldgen/pieces/sketch.h"

#include <algorithm>
#include <numeric>

#include "content/collection.h"
#include "worldgen/decider.h"
#include "worldgen/pieces/table.h"

namespace yendor::worldgen {
namespace {

std::vector<int> EachLineOnce(int count) {
  std::vector<int> lines(count);
  std::iota(lines.begin(), lines.end(), 0);
  return lines;
}

void RepeatLines(std::vector<int>& lines, const std::vector<int>& repeated, int times) {
  for (const int line : repeated) lines.insert(std::ranges::lower_bound(lines, line), times, line);
}

const God* DrawGodOf(Turn& turn, const Piece& piece) {
  std::vector<const God*> gods;
  for (const std::string& name : piece.gods) gods.push_back(FindGod(turn.content(), name));
  if (gods.empty() && piece.kinds.Has(PieceKind::kAltar)) {
    for (const God& god : GodsOf(turn.content())) gods.push_back(&god);
  }
  if (gods.size() <= 1) return gods.empty() ? nullptr : gods.front();
  return gods[turn.Range(kWhichGod, 1, static_cast<int>(gods.size())) - 1];
}

}  // namespace

Point Sketch::size() const {
  const auto width = static_cast<int>(columns.size());
  const auto height = static_cast<int>(rows.size());
  return is_sideways() ? Point(height, width) : Point(width, height);
}

Point Sketch::SourceOf(Point offset) const {
  Point last = size() - Point(1, 1);
  for (int undone = 0; undone < quarter_turns; ++undone) {
    offset = {offset.y, last.x - offset.x};
    last = {last.y, last.x};
  }
  return variant->plan.origin +
         Point(columns[mirrored ? last.x - offset.x : offset.x], rows[offset.y]);
}

Terrain Sketch::TerrainAt(Point offset) const {
  const Terrain terrain = variant->plan.TerrainAt(SourceOf(offset));
  if (!is_sideways() || !kWalls.Has(terrain)) return terrain;
  // A corner, or the end of a wall, is drawn as a horizontal one whichever way it faces.
  const auto is_wall = [this](Point at) {
    if (!Rectangle{.high = size() - Point(1, 1)}.Contains(at)) return false;
    const Terrain beside = variant->plan.TerrainAt(SourceOf(at));
    return kWalls.Has(beside) || kAnyDoor.Has(beside);
  };
  const bool runs_past = is_wall(offset + Point(0, 1)) && is_wall(offset - Point(0, 1));
  return runs_past ? Terrain::kVerticalWall : Terrain::kHorizontalWall;
}

Sketch DrawSketch(Turn& turn, const Piece& piece, const God* god, Facing facing,
                  int wanted_variant) {
  turn.Mark(kPieceLayout);
  std::vector<const Variant*> variants;
  for (const Variant& variant : piece.variants) variants.push_back(&variant);
  const Variant& variant = wanted_variant > 0 ? *variants[wanted_variant - 1]
                                              : DrawByWeight(turn, kWhichPieceVariant, variants);
  Sketch sketch{.piece = &piece,
                .variant = &variant,
                .god = god != nullptr ? god : DrawGodOf(turn, piece),
                .columns = EachLineOnce(variant.plan.width),
                .rows = EachLineOnce(variant.plan.height)};
  for (const Stretch& stretch : variant.stretches) {
    const int times =
        Decider(turn, Author::kLevelFile).Settle(stretch.by, stretch.cites, Decision::kNumber);
    RepeatLines(sketch.columns, stretch.columns, times);
    RepeatLines(sketch.rows, stretch.rows, times);
  }
  if (facing == Facing::kAsDrawn) return sketch;
  if (piece.rotates) sketch.quarter_turns = turn.Range(kQuarterTurns, 0, 3);
  if (sketch.size().y > kLargestPiece.y) --sketch.quarter_turns;  // Too long to stand on end.
  sketch.mirrored = piece.mirrors && turn.Chance(kIsMirrored, 1, 2);
  return sketch;
}

BitGrid Projection::Of(const BitGrid& squares) const {
  BitGrid projected;
  if (squares.empty()) return projected;
  kWholeMap.ForEach([&](Point at) {
    if (squares.Has(sources_[at])) projected.Add(at);
  });
  return projected;
}

void Projection::Project(std::vector<Placement>& placements) const {
  for (Placement& entry : placements) {
    entry.squares = Of(entry.squares);
    if (auto* trap = std::get_if<TrapSpec>(&entry.thing)) trap->leads_to = Of(trap->leads_to);
    if (auto* group = std::get_if<GroupSpec>(&entry.thing)) Project(group->entries);
  }
}

Blueprint Projection::Of(const Blueprint& plan) const {
  Blueprint projected{.regions = plan.regions,
                      .placements = plan.placements,
                      .areas = plan.areas,
                      .where = plan.where};
  const BitGrid own = Of(plan.AreaNamed("map"));
  for (Region& region : projected.regions) region.squares = Of(region.squares) & own;
  for (NamedArea& area : projected.areas) area.squares = Of(area.squares);
  Project(projected.placements);
  return projected;
}

}  // namespace yendor::worldgen
