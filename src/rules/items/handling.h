// What the verbs of this folder share.
#pragma once

#include "world/turn.h"

namespace yendor::items {

inline constexpr Rejection kOutOfReach = "the floor is out of reach";

bool ReachesFloor(const Game& game);
inline bool InPack(const Item& item) { return item.place == Place::Pack(); }
// For an item in the pack or underfoot.
Rejection CheckReach(const Game& game, const Item& item);

// The stack as it would be if it held only `count`, for an event. 0, or too many, means all.
Item PortionOf(const Item& item, int count);

// Uses up one of a stack, and returns it as it was.
Item Consume(Turn& turn, const Rule& rule, Item& item);

// Reports why the hero did not do it, which takes no time.
Outcome Refuse(Turn& turn, const Rule& rule, const Message& message, const Item* item = nullptr);

// Reports a change that the hero notices only in the pack; elsewhere it is a secret `word`.
void ReportChange(Turn& turn, const Rule& rule, const Message& message, const Item& item,
                  const char* word);

// Takes `count` of a stack into the pack, unless its nature or a full pack forbids it.
Outcome Lift(Turn& turn, const Rule& rule, Item& item, int count);

}  // namespace yendor::items
