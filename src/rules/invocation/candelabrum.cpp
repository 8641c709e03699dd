// The Candelabrum: its candles, its flame and its fuel.
#include <algorithm>

#include "rules/invocation/invocation.h"
#include "rules/invocation/rite.h"
#include "rules/invocation/table.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::invocation {
namespace {

// Every way for the flame to die comes through here, so that none keeps an earlier ring alive.
void GoDark(Turn& turn, const Rule& rule, const Message& message, Item& candelabrum) {
  // Reported first, while its own light still shows it.
  const Who bearer = IsCarried(turn.game(), candelabrum.place) ? Who(turn.hero()) : Who();
  turn.Emit(rule, message,
            {.actor = bearer, .item = &candelabrum, .to = SquareOf(turn.game(), candelabrum)});
  candelabrum.lit = false;
  turn.game().invocation.lit_since_ring = false;
  RefreshItems(turn);
}

// Rule invoke.light.
void Light(Turn& turn, Item& candelabrum) {
  const Details details{.actor = turn.hero(), .item = &candelabrum};
  if (candelabrum.candles == 0 || candelabrum.fuel == 0) {
    turn.Emit(kLight, kSocketsEmpty, details);
    return;
  }
  if (candelabrum.cursed()) {
    turn.Emit(kLight, kWicksRefuse, details);
    return;
  }
  candelabrum.lit = true;
  turn.Emit(kLight, kFlameLit, details);
  if (!OnTheSquare(turn.game())) {
    candelabrum.fuel = static_cast<int16_t>((candelabrum.fuel + 1) / 2);
    turn.Emit(kLight, kFuelHalved, details);
  }
  RefreshItems(turn);
}

}  // namespace

// Rule invoke.candles.
Outcome AttachCandles(Turn& turn, Item& candles, Item& candelabrum) {
  const int fitted = std::min(candles.count, kSockets - candelabrum.candles);
  if (fitted == 0) {
    turn.Emit(kCandles, kSocketsFull, {.actor = turn.hero(), .item = &candelabrum});
    return Outcome::kFree;
  }
  candelabrum.fuel =
      candelabrum.candles == 0 ? candles.fuel : std::min(candelabrum.fuel, candles.fuel);
  candelabrum.candles = static_cast<int8_t>(candelabrum.candles + fitted);
  turn.Emit(kCandles, kCandlesFitted,
            {.actor = turn.hero(), .item = &candelabrum, .amount = fitted});
  DestroyItem(turn, kCandles, candles, fitted);
  return Outcome::kTookTime;
}

Outcome ApplyCandelabrum(Turn& turn, Item& candelabrum) {
  if (candelabrum.lit) {
    SnuffCandelabrum(turn, candelabrum);
  } else {
    Light(turn, candelabrum);
  }
  return Outcome::kTookTime;
}

// Rule invoke.candles.
void BurnCandelabrum(Turn& turn, Item& candelabrum, int turns) {
  candelabrum.fuel = static_cast<int16_t>(std::max(0, candelabrum.fuel - turns));
  if (candelabrum.fuel > 0) return;
  candelabrum.candles = 0;
  GoDark(turn, kCandles, kCandlesSpent, candelabrum);
}

void SnuffCandelabrum(Turn& turn, Item& candelabrum) {
  if (candelabrum.lit) GoDark(turn, kLight, kFlameOut, candelabrum);
}

}  // namespace yendor::invocation
