// Shopkeepers and the town watch: everything by which the rest of the game reaches this family.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::shops {

// After the hero's square changes; `from` is nowhere on arriving from another level.
void HeroMoved(Turn& turn, Point from);
// After a verb's rule has returned, so that no way of moving goods goes unnoticed.
void HeroActed(Turn& turn, Verb verb);
void HeroLeavesLevel(Turn& turn);
// As the hero breaks or digs this square.
void HeroDamaged(Turn& turn, Point at);

// For any shopkeeper, with a shop or without.
void KeeperActs(Turn& turn, Monster& keeper);
// As the hero's attack turns him hostile.
void KeeperProvoked(Turn& turn, Monster& keeper);
// False, and nothing happens, unless the monster keeps a shop and can speak.
bool ChatWithKeeper(Turn& turn, Monster& monster);

// Tells the price of an item that the hero has noticed, if it has one.
void Quote(Turn& turn, const Item& item);
// For a stack that is about to be dropped. A part that is sold may be moved to the floor already.
void Sell(Turn& turn, Item& stack);

Rejection CheckPay(const Game& game, const Action& action);
Outcome Pay(Turn& turn, const Action& action);

// Turns the whole watch of the level against the hero.
void RouseWatch(Turn& turn, const Rule& rule);
// After an attack on a creature that the hero has provoked, which may be `gone`.
void WatchSeesAssault(Turn& turn, Monster& victim);

}  // namespace yendor::shops
