// The peaceful guard's moves: waiting in the doorway, and leading the hero out.
#include "rules/vault/guard.h"
#include "rules/vault/passage.h"
#include "rules/vault/premises.h"
#include "rules/vault/route.h"
#include "rules/vault/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::vault {
namespace {

// Values of W, his count of warnings.
constexpr int kRepeatsAt = 3;
constexpr int kAfterFloorGold = 5;
constexpr int kLastWarning = 6;
constexpr int kOutOfPatience = 7;

void Say(Turn& turn, const Rule& rule, const Message& message, Monster& guard) {
  turn.Emit(rule, message, {.actor = guard, .target = turn.hero()});
}

// One move spent on a hero who does not comply.
void Stall(Turn& turn, const Rule& rule, Monster& guard) {
  int32_t& warnings = turn.level().vault.warnings;
  if (warnings >= kOutOfPatience) {
    Say(turn, rule, kLosesPatience, guard);
    return TurnHostile(turn, rule, guard);
  }
  if (warnings == kRepeatsAt) {
    Say(turn, rule, HoldsGold(turn.game()) ? kRepeatsGold : kRepeatsFollowing, guard);
  }
  if (turn.hero().helpless()) return;
  ++warnings;
  turn.Emit(rule, kPatienceWanes, {.actor = guard, .amount = warnings});
}

// Rule vault.escort.gold.
void ChallengeGold(Turn& turn, Monster& guard) {
  int32_t& warnings = turn.level().vault.warnings;
  if (warnings < kLastWarning) {
    warnings = kLastWarning;
    Say(turn, kEscortGold, kWarnsOfGold, guard);
  } else {
    Say(turn, kEscortGold, kCriesThief, guard);
    TurnHostile(turn, kEscortGold, guard);
  }
}

// Rule vault.escort.floor_gold. False if there is none to take.
bool TakeFloorGold(Turn& turn, Monster& guard) {
  VaultVisit& visit = turn.level().vault;
  bool found = false;
  for (const PassageSquare& square : visit.passage) {
    ForEachItemIn(turn.game(), Place::Floor(square.at), [&](Item& item) {
      if (item.kind != ItemKind::kGold) return;
      turn.Emit(kFloorGold, kTakesGold, {.actor = guard, .item = &item, .from = square.at});
      MoveItem(turn, kFloorGold, item, Place::With(guard.id));
      found = true;
    });
  }
  if (found) visit.warnings = kAfterFloorGold;
  return found;
}

// Rule vault.escort.ends.
void SeeOff(Turn& turn, Monster& guard) {
  Say(turn, kEscortEnds, kSeesOff, guard);
  Depart(turn, kEscortEnds, guard);
}

// Rule vault.escort.stuck.
void GiveUpEscort(Turn& turn, Monster& guard) {
  if (InPassage(turn.level(), turn.hero().at)) return turn.Mark(kEscortStuck);
  turn.Emit(kEscortStuck, kFindsNoWay, {.actor = guard});
  Depart(turn, kEscortStuck, guard);
}

// Rule vault.escort.stall.
void AwaitStraggler(Turn& turn, Monster& guard) {
  if (turn.nethack(Option::kEscortStall)) return turn.Mark(kEscortStall);
  Stall(turn, kEscortStall, guard);
}

// Rule vault.escort.step.
void StepTo(Turn& turn, Monster& guard, Point to) {
  Monster* blocker = MonsterAt(turn.game(), to);
  if (blocker != nullptr && !MoveAside(turn, kEscortStep, *blocker)) return;
  if (IsSolid(turn.level().terrain[to])) OpenSquare(turn, kEscortStep, to);
  MoveMonster(turn, kEscortStep, guard, to);
  turn.level().vault.phase = GuardPhase::kEscorting;
}

}  // namespace

// Rule vault.wait.stall.
void Wait(Turn& turn, Monster& guard) {
  if (!HoldsGold(turn.game()) && Adjacent(guard.at, turn.hero().at)) return Escort(turn, guard);

  Stall(turn, kWaitStall, guard);
  if (guard.hostile() && LeapBesideHero(turn, kWaitStall, guard)) ClosePassage(turn, kWaitStall);
}

void Escort(Turn& turn, Monster& guard) {
  const Game& game = turn.game();
  const Point hero = game.hero.at;
  const bool holds_gold = HoldsGold(game);
  if (holds_gold && OnPremises(game.level, hero)) return ChallengeGold(turn, guard);
  if (TakeFloorGold(turn, guard)) return;

  const bool follows = Adjacent(guard.at, hero);
  const bool can_part = AtOpenGround(game, guard) && !InVault(game.level, hero);
  if (follows && can_part) return SeeOff(turn, guard);

  const Point next = NextSquare(game, guard);
  if (!next.on_map() && !can_part) return GiveUpEscort(turn, guard);
  if (!follows) return AwaitStraggler(turn, guard);
  if (!holds_gold) StepTo(turn, guard, next);
}

}  // namespace yendor::vault
