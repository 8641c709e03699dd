// Making, moving and destroying items.
//
// An item lives in the hero's pool or the level's, and a container's contents go with it. Moving
// between the two, or merging into a stack, leaves the old reference `gone`: use the one returned.
#pragma once

#include <vector>

#include "world/turn.h"

namespace yendor {

// An item as new: uncursed (but for the Book), unidentified and fully fuelled. It is not yet in the
// game.
Item NewItem(Turn& turn, ItemKind kind, int count = 1);
// Follows base.objects and base.buc; kNone means any class.
Item RandomItem(Turn& turn, ItemClass item_class = ItemClass::kNone);

// Brings an item into the game. Coins put in the pack go to the purse. Null if that happened, or
// if the place already holds kMostItems.
Item* CreateItem(Turn& turn, const Rule& rule, const Item& item, Place place);

// Moves a whole stack, taking it off if it was worn, and merges it with any like it. What does not
// fit in the pack lands underfoot. Null only for coins that went into the purse. It reports only
// a change to the purse, so the caller emits its own event first.
Item* MoveItem(Turn& turn, const Rule& rule, Item& item, Place place);
// Moves `count` of a stack; 0, or more than it has, means all.
Item* MoveSome(Turn& turn, const Rule& rule, Item& item, int count, Place place);
// Moves coins out of the purse. Null if there were none to move.
Item* MovePurse(Turn& turn, const Rule& rule, int coins, Place place);
// Parts `count` from a larger stack, as a new stack in the same place. In the pack it has no letter
// yet, so move it, destroy it, or settle it with MoveItem(Place::Pack()) before the rule returns.
Item& Split(Turn& turn, Item& item, int count);

// Takes what is in a place off a level, contents and all, so that it can be added to another.
void LiftItems(Level& level, Place place, std::vector<Item>& lifted);

// For a stack whose unknown curse or enchantment may have changed, whether it has or not. It no
// longer merges with other parts of the stack that it came from, since that would tell.
void Estrange(Turn& turn, Item& item);

// Destroys `count` of a stack (0 means all), and any contents. What IsIndestructible moves to the
// nearest floor instead.
void DestroyItem(Turn& turn, const Rule& rule, Item& item, int count = 0);
// Destroys it whatever it is: a relic that is used up, or a Rider's corpse that has risen.
void EraseItem(Turn& turn, const Rule& rule, Item& item);
bool IsIndestructible(const Game& game, const Item& item);

// Call after changing an item's `worn`, `lit`, `kind`, `buc` or `enchantment` in place.
void RefreshItems(Turn& turn);
// The same, for a change of `kind` or `known` to an item that may lie on the floor.
void RefreshLook(Turn& turn, const Item& item);

// The hero learns the kind, if that is news.
void Discover(Turn& turn, const Item& item);
// The hero learns all about this very item.
void Identify(Turn& turn, Item& item);

}  // namespace yendor
