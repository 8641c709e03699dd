#include "worldgen/supplies.h"

#include "world/items.h"
#include "worldgen/shops.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kHolyWaters = 2;
constexpr int kTownCandles = 7;

}  // namespace

bool HoldsSupplies(const Game& game) {
  return game.level.id == game.layout.supplies || game.level.special == Special::kMinetown;
}

void LaySupplies(Turn& turn, const BitGrid& floor) {
  const auto lay = [&](ItemKind kind, int count, Buc buc) {
    Item item = NewItem(turn, kind, count);
    item.buc = buc;
    CreateItem(turn, kWinSupplies, item, Place::Floor(turn.AnyOf(world::kWhichSquare, floor)));
  };
  if (turn.level().special == Special::kMinetown) {
    // A town that comes from bones may have lost its shop.
    const Item candles = NewItem(turn, ItemKind::kWaxCandle, kTownCandles);
    if (!PutOnSale(turn, kWinSupplies, Trade::kCandle, candles)) {
      lay(candles.kind, candles.count, candles.buc);
    }
    return;
  }
  lay(ItemKind::kPickAxe, 1, Buc::kUncursed);
  lay(ItemKind::kRingOfLevitation, 1, Buc::kUncursed);
  lay(ItemKind::kPotionOfWater, kHolyWaters, Buc::kBlessed);
}

}  // namespace yendor::worldgen
