// Temples: their altars, which are terrain, and then those who dwell in them.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

constexpr Point CentreOf(const Room& room) {
  return {(room.floor.low.x + room.floor.high.x) / 2, (room.floor.low.y + room.floor.high.y) / 2};
}

// Makes a plain room a temple, with an altar at its centre.
void Consecrate(Level& level, Room& room, Alignment god);

// Gives a temple its priest, and Moloch's high priest the Amulet.
void PeopleTemple(Turn& turn, const Room& room);

}  // namespace yendor::worldgen
