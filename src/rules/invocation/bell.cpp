// The Bell: its charges, and what a ring does.
#include <algorithm>

#include "rules/invocation/invocation.h"
#include "rules/invocation/rite.h"
#include "rules/invocation/table.h"

namespace yendor::invocation {
namespace {

constexpr int kMostBellCharges = 5;
constexpr int kMostBlessedCharges = 3;

void ChangeCharges(Turn& turn, Item& bell, int change) {
  const int before = bell.charges;  // NOLINT(*-signed-char-misuse): a count, not a character.
  bell.charges = static_cast<int8_t>(std::clamp(before + change, 0, kMostBellCharges));
  if (bell.charges == before) return;
  turn.Emit(kBellCharges, kChargesChange, {.item = &bell, .amount = bell.charges - before});
}

bool SevenCandlesBurn(const Game& game) {
  return std::ranges::any_of(game.hero.pack, IsAblaze) ||
         std::ranges::any_of(game.level.items, IsAblaze);
}

// Rules invoke.bell.primes and invoke.order.
void Prime(Turn& turn) {
  Invocation& rite = turn.game().invocation;
  rite.rung_on = turn.now();
  rite.lit_since_ring = SevenCandlesBurn(turn.game());
  if (rite.lit_since_ring || turn.nethack(Option::kInvokeOrder)) {
    turn.Emit(kBellPrimes, kRingPrimes);
  } else {
    turn.Emit(kOrder, kOutOfOrder);
  }
}

}  // namespace

// Every ring sounds the same to the hero, whatever it does.
Outcome RingBell(Turn& turn, Item& bell) {
  turn.Emit(kBellCharges, kBellRings, {.actor = turn.hero(), .item = &bell});
  if (bell.charges == 0) return Outcome::kTookTime;

  ChangeCharges(turn, bell, -1);
  if (bell.cursed()) {
    SummonUndead(turn);
  } else if (OnTheSquare(turn.game())) {
    Prime(turn);
  }
  return Outcome::kTookTime;
}

// Rule invoke.bell.charges.
void ChargeBell(Turn& turn, Item& bell, Buc buc) {
  turn.Emit(kBellCharges, kBellCharged, {.actor = turn.hero(), .item = &bell});
  switch (buc) {
    case Buc::kUncursed:
      return ChangeCharges(turn, bell, 1);
    case Buc::kBlessed:
      return ChangeCharges(turn, bell, turn.Range(kBlessedCharges, 1, kMostBlessedCharges));
    case Buc::kCursed:
      return ChangeCharges(turn, bell, -kMostBellCharges);
  }
}

}  // namespace yendor::invocation
