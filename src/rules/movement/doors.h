// Doors, and searching for what is hidden.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::movement {

Outcome Open(Turn& turn, const Action& action);
Outcome Close(Turn& turn, const Action& action);
Outcome Kick(Turn& turn, const Action& action);
Outcome Search(Turn& turn, const Action& action);

// Tries the shut door on an adjacent square.
Outcome OpenDoor(Turn& turn, Point at);

// Locks or unlocks the door on an adjacent square, as a key does.
Outcome UseKeyOnDoor(Turn& turn, Point at);

// What the wands of opening and striking do to a door. Each is false if there was none to affect.
bool OpenDoorByMagic(Turn& turn, Point at);
bool BreakDoor(Turn& turn, Point at);

}  // namespace yendor::movement
