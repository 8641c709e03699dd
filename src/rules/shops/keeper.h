// What the files of this folder share.
#pragma once

#include "world/trade.h"
#include "world/turn.h"

namespace yendor::shops {

inline Monster& KeeperOf(Level& level, const Shop& shop) { return *level.FindMonster(shop.keeper); }

// Whether he is in his shop, and able to serve.
inline bool Attends(const Level& level, const Shop& shop, const Monster& keeper) {
  return !keeper.helpless() && OnPremises(level, shop, keeper.at);
}

// Rule base.shop.theft, for a hero who is no longer in the shop.
void Abscond(Turn& turn, Shop& shop);

// Rule town.watch, as the hero commits a crime.
void WatchSeesCrime(Turn& turn);

}  // namespace yendor::shops
