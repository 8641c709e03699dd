// One level: its map, what is on it, and what the hero remembers of it.
#pragma once

#include <vector>

#include "base/bit_grid.h"
#include "base/pool.h"
#include "state/families.h"
#include "state/glyphs.h"
#include "state/item.h"
#include "state/monster.h"
#include "state/placed_piece.h"

namespace yendor {

inline constexpr int kMostRooms = 255;

// What the generator may do with a room. Each allows those after it.
YD_ENUM(RoomUse, kPlain,  // Anything: it may hold exits and supplies.
        kSpecial,         // It may become a shop, a zoo and so on.
        kStocked,         // It gets a plain room's contents.
        kKept)            // Nothing: it holds only what its piece places.

struct Room {
  RoomKind kind = RoomKind::kOrdinary;
  Rectangle floor;            // The bounds of its floor; the walls lie just outside.
  Trade shop = Trade::kNone;  // For a shop that is not yet stocked, none means any.
  bool announced = false;     // The hero has been told what kind of room it is.

  RoomUse use = RoomUse::kPlain;
  bool secluded = false;  // No random teleport or fall ends in it.

  bool operator==(const Room&) const = default;
  YD_FIELDS(Room, kind, floor, shop, announced, use, secluded)
};

// A shop whose keeper lives.
struct Shop {
  uint8_t room = 0;  // As in Level::room_numbers.
  MonsterId keeper = MonsterId::kNone;
  Point door;        // Nowhere if it has none.
  Point post;        // The floor just inside the door.
  int32_t debt = 0;  // For what the hero can no longer put back.

  bool operator==(const Shop&) const = default;
  YD_FIELDS(Shop, room, keeper, door, post, debt)
};

struct Altar {
  Point at;
  Alignment alignment = Alignment::kNone;

  TextId god = TextId::kNone;  // If it is not the role's own god of that alignment.

  bool operator==(const Altar&) const = default;
  YD_FIELDS(Altar, at, alignment, god)
};

struct Trap {
  Point at;
  TrapKind kind = TrapKind::kArrowTrap;
  bool seen = false;
  bool into_vault = false;  // The single-use teleporter.

  Point leads_to;  // For a teleport trap that always ends on one square.

  bool operator==(const Trap&) const = default;
  YD_FIELDS(Trap, at, kind, seen, into_vault, leads_to)
};

struct Engraving {
  Point at;
  TextId text = TextId::kNone;

  bool operator==(const Engraving&) const = default;
  YD_FIELDS(Engraving, at, text)
};

// A square that a trigger has changed for a while.
struct PassingTerrain {
  Point at;
  Terrain is = Terrain::kFloor;
  Terrain was = Terrain::kFloor;
  int32_t ends_on = 0;  // It reverts at the end of this turn.

  bool operator==(const PassingTerrain&) const = default;
  YD_FIELDS(PassingTerrain, at, is, was, ends_on)
};

YD_ENUM(ExitKind, kUp, kDown, kPortal)

// Where the stair or magic portal on a square leads.
struct Exit {
  Point at;
  ExitKind kind = ExitKind::kUp;
  LevelId to;  // No level for the stair out of the dungeon.

  bool operator==(const Exit&) const = default;
  YD_FIELDS(Exit, at, kind, to)
};

// A pocket of air adrift on the Plane of Water.
struct Bubble {
  Rectangle area;
  Direction heading = Direction::kNone;

  Point centre() const { return {(area.low.x + area.high.x) / 2, (area.low.y + area.high.y) / 2}; }
  // The whole area, except that a large one has its corners rounded off.
  bool Holds(Point at) const {
    const bool in_corner =
        (at.x == area.low.x || at.x == area.high.x) && (at.y == area.low.y || at.y == area.high.y);
    return area.Contains(at) && !(in_corner && area.width() > 3 && area.height() > 2);
  }

  bool operator==(const Bubble&) const = default;
  YD_FIELDS(Bubble, area, heading)
};

// The map as the hero last saw it.
struct Memory {
  Grid<Scenery> scenery;
  Grid<Glyph> item_glyphs;  // Of the top item; 0 for none.

  Glyph Top(int index) const {
    const Glyph item = item_glyphs.cells[index];
    const Glyph bare = GlyphOfScenery(scenery.cells[index]);
    return static_cast<Glyph>(item |
                              (item == 0 ? bare : 0));  // No branch, so that loops vectorise.
  }

  bool operator==(const Memory&) const = default;
  YD_FIELDS(Memory, scenery, item_glyphs)
};

struct Level {
  LevelId id;
  Special special = Special::kNone;
  bool drawn = false;  // From a scenario's map, so it holds only what the map placed.
  bool spawns = true;  // Whether random monsters appear.
  bool from_bones = false;
  bool maze = false;    // It has one, in whole or in part.
  int32_t left_on = 0;  // The turn of the hero's departure, from which timers catch up.
  Grid<Terrain> terrain;
  Grid<uint8_t> room_numbers;  // 1 + index into `rooms`, on a room's floor, walls and doors; or 0.
  BitGrid lit;
  BitGrid undiggable;
  BitGrid sealed;  // No teleport or fall leads into these squares.
  // Where a hero lands who has no stair or portal to arrive on; empty for anywhere.
  BitGrid landing_from_above;
  BitGrid landing_from_below;
  std::vector<Room> rooms;
  std::vector<Shop> shops;
  std::vector<Altar> altars;
  std::vector<Trap> traps;
  std::vector<Exit> exits;
  std::vector<Bubble> bubbles;  // The first holds the portal.
  Pool<Monster> monsters;       // In order of id.
  Pool<Item> items;             // On the floor, with monsters, and inside either; later is on top.
  std::vector<Engraving> engravings;
  std::vector<PassingTerrain> passing;
  std::vector<PlacedPiece> pieces;
  VaultVisit vault;
  Memory memory;

  // Rock for any point that is off the map.
  Terrain TerrainAt(Point at) const { return at.on_map() ? terrain[at] : Terrain::kRock; }

  // Each is null if there is none.
  const Room* RoomAt(Point at) const {
    return at.on_map() && room_numbers[at] != 0 ? &rooms[room_numbers[at] - 1] : nullptr;
  }
  const Room* FindRoom(RoomKind kind) const;
  const Altar* AltarAt(Point at) const;
  Altar* AltarAt(Point at);
  const Trap* TrapAt(Point at) const;
  Trap* TrapAt(Point at);
  const Exit* ExitAt(Point at) const;
  const Monster* FindMonster(MonsterId monster) const;
  Monster* FindMonster(MonsterId monster);

  bool operator==(const Level&) const = default;
  YD_FIELDS(Level, id, special, drawn, spawns, from_bones, maze, left_on, terrain, room_numbers,
            lit, undiggable, sealed, landing_from_above, landing_from_below, rooms, shops, altars,
            traps, exits, monsters, items, vault, memory, bubbles, engravings, passing, pieces)
};

}  // namespace yendor
