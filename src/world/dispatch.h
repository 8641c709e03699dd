// Sending a monster or an item to a level that the hero is not on.
#pragma once

#include "world/turn.h"

namespace yendor {

// Each lands on free ground as near as can be to the first of `squares`, or with none given, to the
// middle of the map. It is gone for good if the level has not been made, or has no room.
void Dispatch(Turn& turn, const Rule& rule, Monster& monster, LevelId to, const BitGrid& squares);
void Dispatch(Turn& turn, const Rule& rule, Item& item, LevelId to, const BitGrid& squares);

// Files a level among the departed, in place of any older copy. Clones keep the old archive.
void FileLevel(Game& game, Level level);
// Drops the copy of one that the hero is returning to.
void UnfileLevel(Game& game, LevelId id);

// Monsters act in order of id, and one from another level keeps its own.
void RestoreIdOrder(Pool<Monster>& monsters);

}  // namespace yendor
