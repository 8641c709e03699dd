// Stocks shops and installs their keepers. The level's caches must be built.
#pragma once

#include "world/turn.h"

namespace yendor::worldgen {

// Rule base.shop, for one of the level's rooms. If it has no trade yet, one is drawn.
void OpenShop(Turn& turn, const Room& room);
// The same with no keeper, so that the stock is free.
void StockShop(Turn& turn, const Room& room);

// Adds it to the stock of the level's shop of that trade, on the shelf nearest the door. False if
// there is no such shelf.
bool PutOnSale(Turn& turn, const Rule& rule, Trade trade, const Item& item);

// For a scenario's map: the first shopkeeper in each shop keeps it, and owns what lies there.
void AdoptDrawnShops(Turn& turn);

}  // namespace yendor::worldgen
