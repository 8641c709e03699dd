// Death, Famine and Pestilence, who do not stay dead.
#include <algorithm>

#include "rules/astral/astral.h"
#include "rules/astral/table.h"
#include "rules/combat/harm.h"
#include "rules/items/corpses.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::astral {
namespace {

// In turns since the Rider's death.
constexpr int kEarliestRising = 12;
constexpr int kCertainRising = 500;
constexpr int kRottingAge = 250;

void Report(Turn& turn, const Message& message, const Item& corpse) {
  turn.Emit(kRiderRevives, message, {.item = &corpse, .to = SquareOf(turn.game(), corpse)});
}

// Rule astral.rider.revives. `cause` is the rule that says that the time has come.
void Rise(Turn& turn, const Rule& cause, Item& corpse) {
  if (corpse.inert) return;
  if (Monster* rider = items::Revive(turn, cause, corpse)) {
    turn.Emit(kRiderRevives, kRiderRisen, {.actor = *rider, .to = rider->at});
    return;
  }
  if (!corpse.stirring) Report(turn, kRiderHemmedIn, corpse);
  if (turn.nethack(Option::kRiderRot)) {
    corpse.inert = true;
  } else {
    corpse.stirring = true;
  }
}

// Rule astral.rider.timer, over the `turns` that have brought the corpse to this age.
bool TimeHasCome(Turn& turn, int age, int turns) {
  if (age >= kCertainRising) return true;
  for (int then = std::max(age - turns + 1, kEarliestRising); then <= age; ++then) {
    if (turn.Chance(kRiderStirs, 1, 3)) return true;
  }
  return false;
}

}  // namespace

bool IsRiderCorpse(const Game& game, const Item& item) {
  return item.kind == ItemKind::kCorpse && game.content()[item.species].Is(Trait::kRider);
}

// Rule astral.rider.revives.
void RiderDied(Turn& turn, Monster& rider) {
  // Water and lava cannot have it.
  const Point dry = turn.game().caches.ground.NearestTo(rider.at);
  const Item* corpse =
      items::LeaveCorpse(turn, kRiderRevives, rider.species, dry == kNowhere ? rider.at : dry);
  if (corpse != nullptr) Report(turn, kRiderLies, *corpse);
}

void RunRiderTimer(Turn& turn, Item& corpse, int turns) {
  const int age = turn.now() - corpse.died_on;
  if (!corpse.inert) {
    if (corpse.stirring || TimeHasCome(turn, age, turns)) Rise(turn, kRiderTimer, corpse);
  } else if (age >= kRottingAge) {
    Report(turn, kRiderRots, corpse);
    EraseItem(turn, kRiderRevives, corpse);
  }
}

// Rule astral.rider.handled.
void DisturbRider(Turn& turn, Item& corpse) {
  turn.Emit(kRiderHandled, kRiderTouched, {.actor = turn.hero(), .item = &corpse});
  Rise(turn, kRiderHandled, corpse);
}

// Rule astral.rider.handled.
void EatRider(Turn& turn, Item& corpse) {
  turn.Emit(kRiderHandled, kRiderTasted, {.actor = turn.hero(), .item = &corpse});
  combat::KillHero(turn, kRiderHandled, {.species = corpse.species});
  if (!turn.over()) Rise(turn, kRiderHandled, corpse);
}

}  // namespace yendor::astral
