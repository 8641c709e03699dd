#include <algorithm>

#include "rules/astral/astral.h"
#include "rules/items/corpses.h"
#include "rules/items/effects.h"
#include "rules/items/handling.h"
#include "rules/items/light.h"
#include "rules/items/table.h"
#include "rules/items/timers.h"
#include "world/items.h"

namespace yendor::items {
namespace {

constexpr int kRotsAtAge = 250;
constexpr int kFirstRisingAge = 2;
constexpr int kLastRisingAge = 50;
constexpr int kRisesOneTimeIn = 37;

// Rolls once for each of the latest `turns` at which it was of an age to rise.
bool TrollRises(Turn& turn, Item& corpse, int turns) {
  if (corpse.inert || !turn.content()[corpse.species].Is(Trait::kRevives)) return false;
  const int age = AgeOf(turn.game(), corpse);
  const int last = std::min(age, kLastRisingAge);
  for (int then = std::max(age - turns + 1, kFirstRisingAge); then <= last; ++then) {
    if (turn.Chance(kTrollRises, 1, kRisesOneTimeIn))
      return Revive(turn, kRevive, corpse) != nullptr;
  }
  return false;
}

void AgeCorpse(Turn& turn, Item& corpse, int turns) {
  if (astral::IsRiderCorpse(turn.game(), corpse)) {
    astral::RunRiderTimer(turn, corpse, turns);
    return;
  }
  if (TrollRises(turn, corpse, turns)) return;
  if (Keeps(corpse) || AgeOf(turn.game(), corpse) < kRotsAtAge) return;
  ReportChange(turn, kCorpse, kRots, corpse, "rotten");
  DestroyItem(turn, kCorpse, corpse);
}

void PassTime(Turn& turn, Pool<Item>& items, int turns) {
  for (Item& item : items) {
    if (item.lit) {
      Burn(turn, item, turns);
    } else if (item.kind == ItemKind::kCorpse && item.place.holder != Holder::kBuried) {
      AgeCorpse(turn, item, turns);
    }
  }
}

}  // namespace

void RunTimers(Turn& turn) {
  PassTime(turn, turn.hero().pack, 1);
  PassTime(turn, turn.level().items, 1);
}

void CatchUp(Turn& turn, int turns) {
  RemoveGenocided(turn);
  if (turns > 0) PassTime(turn, turn.level().items, turns);
}

}  // namespace yendor::items
