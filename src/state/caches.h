// What a game works out from its fields and keeps for speed. Never saved or hashed; world/ keeps
// it current, and RebuildCaches makes it from nothing.
#pragma once

#include "base/bit_grid.h"
#include "base/cropped_grid.h"
#include "content/vocabulary.h"
#include "state/glyphs.h"
#include "state/happening.h"

namespace yendor {

// What the hero's pack adds up to.
struct Gear {
  EnumSet<Property> properties;
  int armor = 0;   // Points off the armor class, enchantment included.
  int weight = 0;  // Without the purse.
  int light_radius = 0;
  int luck = 0;
  int64_t contained_gold = 0;
  bool has_amulet = false;  // The real one.

  bool operator==(const Gear&) const = default;
};

struct Caches {
  BitGrid clear;        // Terrain that is not solid.
  BitGrid transparent;  // The same without clouds.
  BitGrid ground;       // Terrain that can be stood on.
  BitGrid frames;       // Walls, doors, doorways and clouds: seen along with the floor beside them.
  BitGrid unlocked_doors;  // That are shut.
  BitGrid trapped;
  BitGrid occupied;  // By a monster.
  BitGrid littered;  // With an item on the floor.
  BitGrid boulders;
  BitGrid glowing;  // Lit by a lamp or candle on the floor.
  BitGrid in_line;  // Of the hero's sight, whatever the light, and even if the hero is blind.
  BitGrid seen;     // Now.
  Rows seen_rows;   // No square outside them is seen.
  BitGrid stale;    // Perhaps changed since the hero last saw it.
  CroppedGrid<Glyph>
      remembered;  // The two layers of the level's memory as one, ready to be observed.
  Gear gear;
  Listening listening;
  bool has_timed_items = false;   // Something here or carried is burning or rotting.
  bool has_monster_gear = false;  // Some monster here holds something other than gold.
};

}  // namespace yendor
