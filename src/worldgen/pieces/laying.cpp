#include "worldgen/pieces/laying.h"

#include "base/widened.h"
#include "world/pieces.h"
#include "world/terrain.h"
#include "worldgen/pieces/draws.h"
#include "worldgen/pieces/table.h"
#include "worldgen/rooms.h"

namespace yendor::worldgen {
namespace {

constexpr EnumSet<Terrain> kWaysThrough =
    kGround | kAnyDoor | EnumSet<Terrain>{Terrain::kSecretCorridor};
constexpr EnumSet<Terrain> kMasonry =
    kWalls | EnumSet<Terrain>{Terrain::kStoneWall, Terrain::kMetalWall, Terrain::kCrystalWall};
constexpr int kTriesToFit = 8;

RoomUse UseOf(const Variant& variant) {
  if (variant.special) return RoomUse::kSpecial;
  return variant.stock ? RoomUse::kStocked : RoomUse::kKept;
}

void Illuminate(Level& level, const BitGrid& squares, std::optional<bool> lit) {
  if (lit) level.lit = *lit ? level.lit | squares : level.lit - squares;
}

// Null if the level has no room for it.
std::unique_ptr<Construction> Begin(Turn& turn, const Sketch& sketch, const Projection& projection,
                                    const Commission& commission) {
  Blueprint plan = projection.Of(sketch.variant->plan);
  const uint8_t number = AddPlacedPiece(turn.game(), *sketch.piece, plan);
  if (number == 0) return nullptr;
  if (sketch.god != nullptr)
    turn.level().pieces.back().god = turn.game().texts.Intern(sketch.god->name);
  turn.Mark(sketch.piece->declarations->rule());
  return std::make_unique<Construction>(turn, std::move(plan), commission.author, number,
                                        commission.nesting + 1);
}

std::unique_ptr<Construction> LayFill(Turn& turn, const Sketch& sketch, const BitGrid& floor,
                                      const Commission& commission) {
  Level& level = turn.level();
  Projection projection;
  floor.Grown().ForEach([&](Point at) {
    const bool is_wall = (kWalls | kOtherWalls | kScreens).Has(level.terrain[at]);
    projection.Map(at, floor.Has(at) ? kFloorOfFill : is_wall ? kWallOfFill : kNowhere);
  });
  std::unique_ptr<Construction> work = Begin(turn, sketch, projection, commission);
  if (work == nullptr) return nullptr;
  Illuminate(level, floor.Grown(), sketch.piece->needs_light ? true : sketch.variant->lit);
  work->LayTerrain();
  return work;
}

class Layer {
 public:
  Layer(Turn& turn, const Sketch& sketch, Point corner, const Commission& commission)
      : turn_(turn),
        level_(turn.level()),
        sketch_(sketch),
        variant_(*sketch.variant),
        commission_(commission),
        bounds_{.low = corner, .high = corner + sketch.size() - Point(1, 1)} {}

  LaidPiece Lay() && {
    if (level_.pieces.size() == kMostPlacedPieces) return {};
    DrawMap();
    CutDoors();
    std::unique_ptr<Construction> work = Begin(turn_, sketch_, projection_, commission_);
    if (work != nullptr) Furnish(std::move(work));
    FindDoorsteps();
    return std::move(laid_);
  }

 private:
  // Rock in the map leaves the level as it is.
  void DrawMap() {
    bounds_.ForEach([&](Point at) {
      const Terrain terrain = sketch_.TerrainAt(at - bounds_.low);
      projection_.Map(at,
                      terrain == Terrain::kRock ? kNowhere : sketch_.SourceOf(at - bounds_.low));
      if (terrain == Terrain::kRock) return;
      SetTerrain(turn_, kPieceLayout, at, terrain);
      laid_.covered.Add(at);
      floor_.Set(at, IsInsideRooms(terrain));
    });
    const BitGrid open = BitGrid::Of(bounds_.Grown(1, 1)) - laid_.covered;
    exterior_ = open - BitGrid::Of(bounds_);
    for (BitGrid before; before != exterior_;) {
      before = exterior_;
      exterior_ = Widened(exterior_) & open;
    }
  }

  BitGrid Entrances() const {
    BitGrid entrances = laid_.covered & Widened(exterior_);
    BitGrid(entrances).ForEach(
        [&](Point at) { entrances.Set(at, kWaysThrough.Has(level_.terrain[at])); });
    return entrances;
  }

  BitGrid DoorSites() const {
    BitGrid sites;
    laid_.covered.ForEach([&](Point at) {
      for (const Point outward : kOrthogonalSteps) {
        const bool leads_in =
            laid_.covered.Has(at - outward) && kFloors.Has(level_.terrain[at - outward]);
        if (kMasonry.Has(level_.terrain[at]) && exterior_.Has(at + outward) && leads_in)
          sites.Add(at);
      }
    });
    return sites;
  }

  void CutDoors() {
    const Amount doors = variant_.doors.value_or(Entrances().empty() ? Amount(1, 2) : Amount(0));
    Citation cites;
    cites.rolls[Decision::kNumber] = &kHowManyDoors;
    BitGrid sites = DoorSites();
    int left = Decider(turn_, commission_.author).Settle(doors, cites, Decision::kNumber);
    for (; left > 0 && !sites.empty(); --left) {
      const Point at = turn_.AnyOf(kPieceSquare, sites);
      SetTerrain(turn_, kPieceLayout, at, variant_.door ? *variant_.door : RollDoor(turn_));
      projection_.Map(at, kNowhere);
      sites = sites - BitGrid::Of(Rectangle::Around(at, 1, 1));
    }
  }

  void Furnish(std::unique_ptr<Construction> work) {
    const bool stands_alone = commission_.nesting == 0;
    std::optional<bool> lit = variant_.lit;
    if (!lit && stands_alone && !level_.drawn) lit = RollLight(turn_);
    if (!lit && level_.drawn) lit = true;
    Illuminate(level_, laid_.covered, lit);

    const size_t room = level_.rooms.size();
    const bool has_room = stands_alone && AddRoom(level_, RoomKind::kOrdinary, floor_);
    if (has_room) {
      level_.rooms[room].use = UseOf(variant_);
      level_.rooms[room].secluded = variant_.secluded;
    }
    work->LayTerrain();
    laid_.works.push_back(std::move(work));

    const Piece* fill = DrawFill(turn_, sketch_, level_.lit.Meets(floor_));
    if (fill == nullptr) return;
    const Sketch filling = DrawSketch(turn_, *fill, sketch_.god, Facing::kAsDrawn);
    if (has_room) level_.rooms[room].use = UseOf(*filling.variant);
    const BitGrid bare = SquaresOfKind(level_, {Terrain::kFloor}, floor_);
    if (auto filled = LayFill(turn_, filling, bare, commission_))
      laid_.works.push_back(std::move(filled));
  }

  // One for each stretch of open edge.
  void FindDoorsteps() {
    for (BitGrid rest = Entrances(); !rest.empty();) {
      const BitGrid entrance = rest.ConnectedTo(rest.Nth(0));
      const BitGrid steps = Widened(entrance) & exterior_;
      laid_.doorsteps.Add(steps.Nth(steps.Count() / 2));
      rest = rest - entrance;
    }
  }

  Turn& turn_;
  Level& level_;
  const Sketch& sketch_;
  const Variant& variant_;
  Commission commission_;
  Rectangle bounds_;
  Projection projection_;
  BitGrid floor_;
  BitGrid exterior_;  // What lies around it, as far as a square beyond its bounds.
  LaidPiece laid_;
};

// The corners at which a piece of this size, and a square all round it, lies within the area.
BitGrid CornersWithin(const BitGrid& area, Point size) {
  BitGrid corners;
  area.ForEach([&](Point at) {
    const Rectangle needed = Rectangle{.low = at, .high = at + size - Point(1, 1)}.Grown(1, 1);
    if (needed.low.on_map() && needed.high.on_map() && (BitGrid::Of(needed) - area).empty())
      corners.Add(at);
  });
  return corners;
}

// Ground that nothing stands on, and rock.
BitGrid VacantSquares(const Game& game, const BitGrid& area) {
  const Caches& caches = game.caches;
  BitGrid vacant = SquaresOfKind(
      game.level, kFloors | EnumSet<Terrain>{Terrain::kRock, Terrain::kCorridor}, area);
  vacant.Remove(game.hero.at);
  return vacant - caches.occupied - caches.littered - caches.trapped;
}

}  // namespace

LaidPiece LayPiece(Turn& turn, const Sketch& sketch, Point corner, const Commission& commission) {
  return Layer(turn, sketch, corner, commission).Lay();
}

Works LayPieceIn(Turn& turn, const Piece& piece, const BitGrid& area,
                 const Commission& commission) {
  Works works;
  if (piece.is_fill()) {
    const Sketch sketch =
        DrawSketch(turn, piece, commission.god, Facing::kAsDrawn, commission.variant);
    const BitGrid floor = SquaresOfKind(turn.level(), kFloors, area);
    if (auto work = LayFill(turn, sketch, floor, commission)) works.push_back(std::move(work));
    return works;
  }
  BitGrid vacant = VacantSquares(turn.game(), area);
  // Pieces laid here earlier keep their squares.
  for (const PlacedPiece& other : turn.level().pieces) {
    const BitGrid covered = RegionNamed(turn.game(), other, "map");
    if (!(area - covered).empty()) vacant = vacant - covered;
  }
  for (int tries = 0; tries < kTriesToFit; ++tries) {
    const Sketch sketch = DrawSketch(turn, piece, commission.god, Facing::kAny, commission.variant);
    const Point corner = turn.AnyOf(kPieceSquare, CornersWithin(vacant, sketch.size()));
    if (corner != kNowhere) return LayPiece(turn, sketch, corner, commission).works;
  }
  return works;
}

Works LayPieceAt(Turn& turn, const Piece& piece, Point corner, const Commission& commission) {
  if (piece.is_fill()) return {};
  const Sketch sketch =
      DrawSketch(turn, piece, commission.god, Facing::kAsDrawn, commission.variant);
  const Rectangle bounds{.low = corner, .high = corner + sketch.size() - Point(1, 1)};
  if (!bounds.high.on_map() || !(BitGrid::Of(bounds) - commission.within).empty()) return {};
  return LayPiece(turn, sketch, corner, commission).works;
}

}  // namespace yendor::worldgen
