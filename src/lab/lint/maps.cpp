#include <algorithm>

#include "lab/lint/checks.h"

namespace yendor::lab::lint {
namespace {

constexpr EnumSet<Terrain> kPassable =
    kGround | kAnyDoor | kLiquids | EnumSet<Terrain>{Terrain::kSecretCorridor};
constexpr EnumSet<Terrain> kBuilt =
    kWalls | EnumSet<Terrain>{Terrain::kStoneWall, Terrain::kMetalWall, Terrain::kCrystalWall};

BitGrid DrawnAs(const Blueprint& plan, EnumSet<Terrain> kinds) {
  BitGrid squares;
  plan.bounds().ForEach([&](Point at) { squares.Set(at, kinds.Has(plan.TerrainAt(at))); });
  return squares;
}

// Whether a door could be cut, or there is a gap already.
bool HasWayIn(const Variant& variant) {
  const Blueprint& plan = variant.plan;
  const BitGrid inside = BitGrid::Of(plan.bounds()) - DrawnAs(plan, {Terrain::kRock});
  const BitGrid floor = DrawnAs(plan, kFloors);
  const bool cuts = !variant.doors || variant.doors->most > 0;
  bool found = false;
  inside.ForEach([&](Point at) {
    for (const Point outward : kOrthogonalSteps) {
      const Terrain terrain = plan.TerrainAt(at);
      const bool is_gap = kPassable.Has(terrain) && !kLiquids.Has(terrain);
      found = found || (!inside.Has(at + outward) &&
                        (is_gap || (cuts && kBuilt.Has(terrain) && floor.Has(at - outward))));
    }
  });
  return found;
}

}  // namespace

// A row that stops at floor, beside one that goes on to a wall, has lost its own.
void CheckRaggedness(const Blueprint& plan, Remarks& remarks) {
  if (!plan.drawn()) return;
  const BitGrid drawn = BitGrid::Of(plan.bounds()) - DrawnAs(plan, {Terrain::kRock});
  const BitGrid walls = DrawnAs(plan, kBuilt);
  const auto end_of = [&](int y) {
    return y < 0 || y >= kRows || drawn.row(y) == 0 ? kNowhere : Point(LastColumn(drawn.row(y)), y);
  };
  for (int y = 0; y < kRows; ++y) {
    const Point end = end_of(y);
    if (!end.on_map() || !kFloors.Has(plan.TerrainAt(end))) continue;
    const auto overhangs = [&](Point other) { return walls.Has(other) && other.x >= end.x; };
    if (overhangs(end_of(y - 1)) && overhangs(end_of(y + 1))) {
      remarks.Add(
          "lint.ragged", plan.RowOf(end),
          R"(this row ends in floor, and those beside it in walls; end it with "|", or "'" for a doorway)");
    }
  }
}

void CheckWaysIn(const Piece& piece, Remarks& remarks) {
  for (const Variant& variant : piece.variants) {
    if (!variant.plan.drawn() || variant.secluded ||
        piece.kinds == EnumSet<PieceKind>{PieceKind::kPart} || HasWayIn(variant))
      continue;
    remarks.Add(
        "lint.sealed", variant.plan.rows.front(),
        R"(there is no way into this map; draw a door, or if that is meant, set "secluded")");
  }
}

void CheckStairs(const Blueprint& plan, Remarks& remarks) {
  const BitGrid stairs = DrawnAs(plan, {Terrain::kUpStair, Terrain::kDownStair});
  if (stairs.empty()) return;
  const BitGrid passable =
      DrawnAs(plan, kPassable | kFixtures) | (plan.maze ? plan.maze->squares : BitGrid{});
  const BitGrid cut_off = stairs - passable.ConnectedTo(stairs.Nth(0));
  if (!cut_off.empty()) {
    remarks.Add("lint.sealed", plan.RowOf(cut_off.Nth(0)),
                "no way leads from this stair to the first; draw a door or a corridor");
  }
}

}  // namespace yendor::lab::lint
