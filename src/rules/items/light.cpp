#include <algorithm>

#include "rules/invocation/invocation.h"
#include "rules/items/handling.h"
#include "rules/items/light.h"
#include "rules/items/table.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/trade.h"

namespace yendor::items {

Outcome ApplyLight(Turn& turn, Item& light) {
  if (light.kind == ItemKind::kCandelabrum) return invocation::ApplyCandelabrum(turn, light);
  Item* candelabrum = FindCarried(turn.game(), ItemKind::kCandelabrum);
  if (candelabrum != nullptr && turn.TypeOf(light).Is(ItemTrait::kCandle)) {
    return invocation::AttachCandles(turn, light, *candelabrum);
  }

  if (light.lit) {
    Snuff(turn, kLight, light);
    return Outcome::kTookTime;
  }
  if (light.fuel == 0) return Refuse(turn, kLight, kIsSpent, &light);
  light.lit = true;
  RefreshItems(turn);
  turn.Emit(kLight, kLights, {.actor = turn.hero(), .item = &light});
  Bill(turn, light);
  return Outcome::kTookTime;
}

void Snuff(Turn& turn, const Rule& rule, Item& light) {
  if (!light.lit) return;
  if (light.kind == ItemKind::kCandelabrum) {
    invocation::SnuffCandelabrum(turn, light);
    return;
  }
  light.lit = false;
  RefreshItems(turn);
  ReportChange(turn, rule, kGoesOut, light, "dark");
}

void Burn(Turn& turn, Item& light, int turns) {
  if (light.kind == ItemKind::kCandelabrum) {
    invocation::BurnCandelabrum(turn, light, turns);
    return;
  }
  light.fuel = static_cast<int16_t>(std::max(0, light.fuel - turns));
  if (light.fuel > 0) return;
  Snuff(turn, kLight, light);
  if (turn.TypeOf(light).Is(ItemTrait::kCandle)) DestroyItem(turn, kLight, light);
}

}  // namespace yendor::items
