#include "lab/survey/reach.h"

namespace yendor::lab::survey {
namespace {

// A trap that only hurts can be crossed, and so can a portal, by coming back through it.
bool TurnsBack(TrapKind trap, Means means) {
  if (trap == TrapKind::kTrapdoor || trap == TrapKind::kHole) return means == Means::kOnFoot;
  return trap == TrapKind::kTeleportTrap || trap == TrapKind::kLevelTeleportTrap;
}

}  // namespace

Reach::Way Reach::WayOver(Terrain terrain, Means means) {
  switch (terrain) {
    case Terrain::kRock:
    case Terrain::kVerticalWall:
    case Terrain::kHorizontalWall:
    case Terrain::kRaisedDrawbridge:
      return Way::kBarred;
    case Terrain::kOpenDoor:
    case Terrain::kClosedDoor:
    case Terrain::kLockedDoor:
    case Terrain::kSecretDoor:
      return Way::kDoor;
    case Terrain::kWater:
    case Terrain::kLava:
      return means == Means::kAll ? Way::kOpen : Way::kBarred;
    default:
      return (kOtherWalls | kScreens).Has(terrain) ? Way::kBarred : Way::kOpen;
  }
}

Reach::Reach(const Level& level, Means means) {
  EnumArray<Terrain, Way> ways;
  for (const Terrain terrain : AllOf<Terrain>()) ways[terrain] = WayOver(terrain, means);
  kWholeMap.ForEach([&](Point at) { ways_[CellOf(at)] = ways[level.terrain[at]]; });

  if (means == Means::kAll) {
    kWholeMap.Grown(-1, -1).ForEach([&](Point at) {
      constexpr EnumSet<Terrain> kSoft =
          kWalls | EnumSet<Terrain>{Terrain::kRock,        Terrain::kTree,
                                    Terrain::kGlass,       Terrain::kStoneWall,
                                    Terrain::kCrystalWall, Terrain::kGraniteStatue};
      const bool is_stone = kSoft.Has(level.terrain[at]);
      if (is_stone && !level.undiggable.Has(at)) ways_[CellOf(at)] = Way::kOpen;
    });
  } else {
    for (const Item& item : level.items) {
      if (item.kind == ItemKind::kBoulder) ways_[CellOf(item.place.at)] = Way::kBarred;
    }
  }
  for (const Trap& trap : level.traps) {
    if (TurnsBack(trap.kind, means)) ways_[CellOf(trap.at)] = Way::kBarred;
  }
}

int Reach::AreaOf(Point at) {
  const int cell = CellOf(at);
  if (areas_[cell] == 0 && ways_[cell] != Way::kBarred) Flood(cell);
  return areas_[cell];
}

void Reach::Flood(int start) {
  std::array<int, kCells> pending;
  int count = 0;
  const auto enter = [&](int cell) {
    if (areas_[cell] != 0) return;
    areas_[cell] = area_count_;
    pending[count++] = cell;
  };
  ++area_count_;
  enter(start);
  while (count > 0) {
    const int cell = pending[--count];
    for (const int step : {-1, 1, -kStride, kStride}) {
      if (ways_[cell + step] != Way::kBarred) enter(cell + step);
    }
    if (ways_[cell] == Way::kDoor) continue;
    for (const int step : {-kStride - 1, -kStride + 1, kStride - 1, kStride + 1}) {
      if (ways_[cell + step] == Way::kOpen) enter(cell + step);
    }
  }
}

}  // namespace yendor::lab::survey
