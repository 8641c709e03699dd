// The bare map of a room level: rooms, doors and corridors.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

inline constexpr int kFewestRooms = 5;
inline constexpr int kMostPlainRooms = 9;

struct RoomPlan {
  int rooms = kFewestRooms;
  bool vault = false;  // One more room.
};

// A piece that wants a plot of its own.
struct PlotRequest {
  Point size;
  bool is_room = false;  // It takes the place of one of the plan's rooms.
};

struct PiecePlot {
  Rectangle space;  // All rock, with a square to spare all round the piece.
  BitGrid gates;    // Where corridors reach its edge. They still have to be joined.
};

struct DugRooms {
  BitGrid corridors;
  std::vector<PiecePlot> plots;  // For as many of the requests, from the first, as fit.
};

// Digs into a level of solid rock. The caches are left for the caller to rebuild.
DugRooms DigRooms(Turn& turn, const RoomPlan& plan, std::span<const PlotRequest> requests = {});
// Rule base.doors.
Terrain RollDoor(Turn& turn);

// Rule base.sight: whether a new room or cavern is lit.
bool RollLight(Turn& turn);

// Makes one room with unbroken walls.
void DigRoom(Level& level, RoomKind kind, Rectangle floor, bool lit);

}  // namespace yendor::worldgen
