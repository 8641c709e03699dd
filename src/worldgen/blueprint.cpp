#include "worldgen/blueprint.h"

#include <algorithm>

#include "world/geography.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::worldgen {
namespace {

constexpr EnumSet<Terrain> kDrawnStairs{Terrain::kUpStair, Terrain::kDownStair};
constexpr EnumSet<Terrain> kBareGround{Terrain::kFloor, Terrain::kCorridor, Terrain::kDoorway,
                                       Terrain::kAir, Terrain::kCloud};
constexpr EnumSet<Terrain> kInsideRooms{Terrain::kFloor, Terrain::kUpStair,  Terrain::kDownStair,
                                        Terrain::kAltar, Terrain::kFountain, Terrain::kThrone,
                                        Terrain::kWater, Terrain::kLava};

// Builds one thing on one square.
class Stamp {
 public:
  Stamp(Turn& turn, Point at, const Location& where)
      : turn_(turn), level_(turn.level()), at_(at), where_(where) {}

  void operator()(Terrain terrain) const {
    if (!level_.drawn) {
      if (kDrawnStairs.Has(terrain)) RequireMap("a stair");
      RequireEmptySquare("terrain");
    }
    SetTerrain(turn_, world::kMap, at_, terrain);
  }

  void operator()(RoomKind kind) const {
    RequireMap("a room");
    if (!kInsideRooms.Has(ground())) RefuseGround("a room's cell");
    if (const Room* room = level_.RoomAt(at_)) {
      if (room->kind == kind) return;
      where_.Refuse(std::string("this room is already of the kind ") + NameOf(room->kind));
    }
    if (kind == RoomKind::kVault && level_.FindRoom(kind) != nullptr) {
      where_.Refuse("a level has at most one vault");
    }
    BitGrid inside;
    kWholeMap.ForEach([&](Point at) { inside.Set(at, kInsideRooms.Has(level_.terrain[at])); });
    if (!AddRoom(level_, kind, inside.ConnectedTo(at_))) {
      where_.Refuse("a level has at most " + std::to_string(kMostRooms) + " rooms");
    }
  }

  void operator()(const AltarSpec& altar) const {
    RequireBareGround("an altar");
    if (level_.special == Special::kAstral &&
        (altar.alignment == Alignment::kMoloch ||
         std::ranges::count(level_.altars, altar.alignment, &Altar::alignment) > 0)) {
      where_.Refuse("the Astral Plane has one lawful, one neutral and one chaotic altar");
    }
    AddAltar(turn_, world::kMap, at_, altar.alignment);
  }

  void operator()(const ExitSpec& exit) const {
    if (level_.ExitAt(at_) != nullptr) where_.Refuse("this square already has an exit");
    if (kDrawnStairs.Has(ground())) SetTerrain(turn_, world::kMap, at_, Terrain::kFloor);
    RequireBareGround("an exit");
    Connect("way to that branch", [&](const Exit& wanted) {
      return wanted.to.exists() && wanted.to.branch == exit.branch &&
             exit.branch != level_.id.branch;
    });
  }

  void operator()(const TrapSpec& trap) const {
    RequireBareGround("a trap");
    if (trap.into_vault && level_.FindRoom(RoomKind::kVault) == nullptr) {
      where_.Refuse("there is no vault for this trap to lead into");
    }
    if (trap.kind == TrapKind::kVibratingSquare) RequireNoOtherVibratingSquare();
    if (trap.kind == TrapKind::kMagicPortal) {
      Connect("portal", [](const Exit& wanted) { return wanted.kind == ExitKind::kPortal; });
      level_.TrapAt(at_)->seen = trap.seen;
      return;
    }
    AddTrap(turn_,
            {.at = at_, .kind = trap.kind, .seen = trap.seen, .into_vault = trap.into_vault});
  }

  void operator()(const MonsterSpec& monster) const { BuildMonster(turn_, monster, at_, where_); }

  void operator()(const ItemSpec& item) const {
    if (IsSolid(ground())) RefuseGround("an item");
    BuildItem(turn_, item, Place::Floor(at_));
  }

  void ConnectStair() const {
    if (!kDrawnStairs.Has(ground()) || level_.ExitAt(at_) != nullptr) return;
    const bool rises = ground() == Terrain::kUpStair;
    Connect(rises ? "up stair" : "down stair", [rises](const Exit& wanted) {
      return wanted.kind == (rises ? ExitKind::kUp : ExitKind::kDown);
    });
  }

 private:
  Terrain ground() const { return level_.terrain[at_]; }

  // Builds the first exit of the layout's that fits and is not built yet.
  template <class Predicate>
  void Connect(const std::string& what, Predicate fits) const {
    for (Exit wanted : ExitsWanted(turn_.game(), level_.id)) {
      const bool built = std::ranges::any_of(level_.exits, [&wanted](const Exit& exit) {
        return exit.kind == wanted.kind && exit.to == wanted.to;
      });
      if (built || !fits(wanted)) continue;
      wanted.at = at_;
      AddExit(turn_, world::kMap, wanted);
      return;
    }
    const bool has_one = std::ranges::any_of(level_.exits, fits);
    where_.Refuse((has_one ? "this level has no other " : "this level has no ") + what);
  }

  [[noreturn]] void RefuseGround(const std::string& what) const {
    where_.Refuse(what + " cannot go where the terrain is " + NameOf(ground()));
  }
  void RequireMap(const std::string& what) const {
    if (!level_.drawn) where_.Refuse(what + " can be placed only on a map");
  }
  void RequireBareGround(const std::string& what) const {
    if (!kBareGround.Has(ground())) RefuseGround(what);
    if (level_.TrapAt(at_) != nullptr) where_.Refuse("this square already has a trap");
  }
  void RequireEmptySquare(const std::string& what) const {
    const Caches& caches = turn_.game().caches;
    if (caches.occupied.Has(at_) || caches.littered.Has(at_) || caches.trapped.Has(at_) ||
        level_.ExitAt(at_) != nullptr || level_.AltarAt(at_) != nullptr) {
      where_.Refuse(what + " cannot replace what was generated on this square");
    }
  }
  void RequireNoOtherVibratingSquare() const {
    if (level_.special != Special::kInvocation ||
        std::ranges::count(level_.traps, TrapKind::kVibratingSquare, &Trap::kind) > 0) {
      where_.Refuse("there is one vibrating square, and it needs level = \"invocation\"");
    }
  }

  Turn& turn_;
  Level& level_;
  Point at_;
  const Location& where_;
};

void StampPlacement(Turn& turn, const Placement& placement, Point origin) {
  if (placement.cells.empty()) {
    std::visit(Stamp(turn, turn.hero().at, placement.where), placement.thing);
  }
  for (const Point cell : placement.cells) {
    if (!(origin + cell).on_map()) placement.where.Refuse("column 0 of the grid is unused");
    std::visit(Stamp(turn, origin + cell, placement.where), placement.thing);
  }
}

}  // namespace

void StampBlueprint(Turn& turn, const Blueprint& blueprint, Point origin) {
  const Rectangle area{.low = origin,
                       .high = origin + Point(blueprint.width - 1, blueprint.height - 1)};
  area.ForEach([&](Point at) {
    const Point cell = at - origin;
    SetTerrain(turn, world::kMap, at, blueprint.terrain[cell.y * blueprint.width + cell.x]);
  });
  for (const Placement& placement : blueprint.placements) StampPlacement(turn, placement, origin);

  // Last, so that a stair which a placement led into a branch is not taken for the usual one.
  Level& level = turn.level();
  area.ForEach([&](Point at) {
    Stamp(turn, at, blueprint.rows[at.y - origin.y]).ConnectStair();
    level.lit.Set(at, level.terrain[at] != Terrain::kRock);
  });
  if (blueprint.dark) level.lit = {};
}

}  // namespace yendor::worldgen
