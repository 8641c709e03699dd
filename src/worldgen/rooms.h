// The bare map of a room level: rooms, doors and corridors.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

inline constexpr int kFewestRooms = 5;
inline constexpr int kMostPlainRooms = 9;

struct RoomPlan {
  int rooms = kFewestRooms;
  bool vault = false;  // One more room, which comes last in the level's list.
};

// Digs into a level of solid rock, and returns the squares of its corridors. The caches are left
// for the caller to rebuild.
BitGrid DigRooms(Turn& turn, const RoomPlan& plan);

// Rule base.sight: whether a new room or cavern is lit.
bool RollLight(Turn& turn);

// Makes one room with unbroken walls.
void DigRoom(Level& level, RoomKind kind, Rectangle floor, bool lit);

}  // namespace yendor::worldgen
