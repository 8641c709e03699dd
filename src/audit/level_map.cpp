#include <algorithm>

#include "audit/general.h"

namespace yendor::audit::general {
namespace {

constexpr EnumSet<Terrain> kStone{Terrain::kRock, Terrain::kVerticalWall, Terrain::kHorizontalWall};

Finding TerrainCells(const Level& level) {
  size_t altars = 0;
  size_t stairs = 0;
  for (const Terrain terrain : level.terrain.cells) {
    if (IndexOf(terrain) >= kCountOf<Terrain>) return Violation{kRange, "a terrain is unknown"};
    altars += terrain == Terrain::kAltar ? 1 : 0;
    stairs += terrain == Terrain::kUpStair || terrain == Terrain::kDownStair ? 1 : 0;
  }
  for (int y = 0; y < kRows; ++y) {
    if (level.terrain[{0, y}] != Terrain::kRock) return Violation{kRange, "column 0 is not rock"};
  }
  if (altars > level.altars.size()) return Violation{kReference, "an altar has no god"};
  const auto portals = std::ranges::count(level.exits, ExitKind::kPortal, &Exit::kind);
  if (stairs + portals > level.exits.size()) return Violation{kReference, "a stair has no exit"};
  return std::nullopt;
}

Finding RoomCells(const Level& level) {
  uint8_t highest = 0;
  for (const uint8_t number : level.room_numbers.cells) highest = std::max(highest, number);
  if (highest > level.rooms.size()) return Violation{kReference, "a square's room does not exist"};
  return std::nullopt;
}

Finding RememberedScenery(const Grid<Scenery>& scenery) {
  uint8_t unknown = 0;  // With no branch, the loop vectorises.
  for (const Scenery cell : scenery.cells) {
    unknown |=
        static_cast<uint8_t>(cell >= kCountOf<Terrain>) &
        static_cast<uint8_t>(static_cast<uint8_t>(cell - kFirstTrapScenery) >= kCountOf<TrapKind>);
  }
  if (unknown == 0) return std::nullopt;
  return Violation{kRange, "a remembered square is neither terrain nor a trap"};
}

Finding RememberedItems(const Content& content, const Grid<Glyph>& glyphs) {
  for (const Glyph glyph : glyphs.cells) {
    if (glyph != 0 &&
        std::ranges::find(content.items, glyph, &ItemType::glyph) == content.items.end()) {
      return Violation{kRange, "a remembered glyph is no item's"};
    }
  }
  return std::nullopt;
}

Finding Margins(const Level& level) {
  for (int y = 0; y < kRows; ++y) {
    if (((level.lit.row(y) | level.undiggable.row(y)) & ~kMapColumns) != 0) {
      return Violation{kRange, "a square off the map is lit or undiggable"};
    }
    const BitRow landings = level.landing_from_above.row(y) | level.landing_from_below.row(y);
    if (((level.sealed.row(y) | landings) & ~kMapColumns) != 0) {
      return Violation{kRange, "a square off the map is sealed or a landing"};
    }
  }
  return std::nullopt;
}

template <class Feature>
Finding OnePerSquare(const std::vector<Feature>& features) {
  BitGrid taken;
  for (const Feature& feature : features) {
    if (!feature.at.on_map() || taken.Has(feature.at)) {
      return Violation{kReference, Feature::kTypeName + (" at " + Describe(feature.at)) +
                                       " is off the map, or not alone there"};
    }
    taken.Add(feature.at);
  }
  return std::nullopt;
}

bool IsBuilt(const Level& level, const Exit& exit) {
  if (exit.kind == ExitKind::kUp) return level.terrain[exit.at] == Terrain::kUpStair;
  if (exit.kind == ExitKind::kDown) return level.terrain[exit.at] == Terrain::kDownStair;
  const Trap* trap = level.TrapAt(exit.at);
  return trap != nullptr && trap->kind == TrapKind::kMagicPortal;
}

Finding Features(const Level& level) {
  for (const Altar& altar : level.altars) {
    if (level.terrain[altar.at] != Terrain::kAltar || altar.alignment == Alignment::kNone) {
      return Violation{kReference,
                       "the altar at " + Describe(altar.at) + " lacks its stone or god"};
    }
  }
  for (const Trap& trap : level.traps) {
    if (kStone.Has(level.terrain[trap.at])) {
      return Violation{kTerrain, "the trap at " + Describe(trap.at) + " is in solid stone"};
    }
  }
  for (const Exit& exit : level.exits) {
    if (!IsBuilt(level, exit)) {
      return Violation{kReference, "the exit at " + Describe(exit.at) + " has no stair or portal"};
    }
  }
  return std::nullopt;
}

Finding RoomBounds(const Level& level) {
  if (level.rooms.size() > kMostRooms) return Violation{kRange, "a level has too many rooms"};
  for (const Room& room : level.rooms) {
    const Rectangle floor = room.floor;
    if (!floor.low.on_map() || !floor.high.on_map() || floor.width() < 1 || floor.height() < 1) {
      return Violation{kRange, "a room has no floor on the map"};
    }
  }
  return std::nullopt;
}

}  // namespace

Finding LevelMap(const Content& content, const Level& level, const Kept& kept) {
  if (!kept.scenery) YD_AUDIT(RememberedScenery(level.memory.scenery));
  if (!kept.item_glyphs) YD_AUDIT(RememberedItems(content, level.memory.item_glyphs));
  if (kept.features) return std::nullopt;
  YD_AUDIT(TerrainCells(level));
  YD_AUDIT(RoomCells(level));
  YD_AUDIT(Margins(level));
  YD_AUDIT(RoomBounds(level));
  YD_AUDIT(OnePerSquare(level.altars));
  YD_AUDIT(OnePerSquare(level.traps));
  YD_AUDIT(OnePerSquare(level.exits));
  YD_AUDIT(OnePerSquare(level.vault.passage));
  YD_AUDIT(LevelBubbles(level));
  return Features(level);
}

}  // namespace yendor::audit::general
