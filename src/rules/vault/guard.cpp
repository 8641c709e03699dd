// The guard's move, his anger, and the ways in which his visit ends.
#include "rules/vault/guard.h"

#include <algorithm>
#include <utility>

#include "rules/combat/harm.h"
#include "rules/monsters/act.h"
#include "rules/vault/passage.h"
#include "rules/vault/premises.h"
#include "rules/vault/table.h"
#include "rules/vault/vault.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/terrain.h"

namespace yendor::vault {
namespace {

constexpr int kAttackCost = 1;
constexpr int kKillingCost = 30;

// What is left of a visit once the guard is gone.
void StartClosing(Turn& turn) {
  VaultVisit& visit = turn.level().vault;
  visit = {
      .phase = GuardPhase::kClosing, .timer = visit.timer, .passage = std::move(visit.passage)};
  CloseBehind(turn);
}

void Fight(Turn& turn, Monster& guard) {
  const Level& level = turn.level();
  if (OnPremises(level, guard.at) && !OnPremises(level, turn.hero().at)) {
    GiveChase(turn, guard);
  } else {
    monsters::ActByNature(turn, guard);
  }
}

// Rule vault.guard.killed.
void AvengeGuard(Turn& turn) {
  ChangeRecord(turn, kKilled, -kKillingCost);
  combat::Murder(turn, kKilled);

  const bool encased = InPassage(turn.level(), turn.hero().at);
  ClosePassage(turn, kKilled);
  if (!encased) return;
  turn.Emit(kKilled, kEncased, {.target = turn.hero(), .to = turn.hero().at});
  // Whatever trap held the hero went with the passage.
  if (turn.hero().Is(Status::kTrapped)) SetStatus(turn, kKilled, Status::kTrapped, 0);
}

// Where a dead hero's purse goes; kNowhere if it stays with the body.
Point PurseDestination(Turn& turn, const Monster& guard) {
  if (InVault(turn.level(), turn.hero().at)) return turn.hero().at;
  if (!guard.hostile()) return kNowhere;
  return turn.AnyOf(kPurseSquare, VaultFloor(turn.level()) & turn.game().caches.ground);
}

}  // namespace

bool HoldsGold(const Game& game) { return game.hero.gold > 0 || ContainedGold(game) > 0; }

Monster* FindGuard(Game& game) {
  const auto guard = std::ranges::find_if(
      game.level.monsters, [&](const Monster& monster) { return IsTheGuard(game, monster); });
  return guard == game.level.monsters.end() ? nullptr : &*guard;
}

void TurnHostile(Turn& turn, const Rule& rule, Monster& guard) {
  VaultVisit& visit = turn.level().vault;
  visit.phase = GuardPhase::kHostile;
  visit.guard = guard.id;
  visit.resting = false;
  visit.hero_bolted = false;
  SetAttitude(turn, rule, guard, Attitude::kHostile);
}

bool LeapBesideHero(Turn& turn, const Rule& rule, Monster& guard) {
  const BitGrid landings = SafeSquares(turn.game()) - PassageSquares(turn.level());
  const Point to = landings.NearestTo(turn.hero().at);
  if (to.on_map()) MoveMonster(turn, rule, guard, to);
  return to.on_map();
}

void Dismiss(Turn& turn, const Rule& rule, Monster& guard) {
  Vanish(turn, rule, guard);
  StartClosing(turn);
}

void Depart(Turn& turn, const Rule& rule, Monster& guard) {
  RepairWalls(turn);
  Dismiss(turn, rule, guard);
}

void GiveChase(Turn& turn, Monster& guard) {
  const Point to = turn.AnyOf(kChaseSquare, SafeSquares(turn.game()) & OpenGround(turn.game()));
  if (!to.on_map()) return;
  MoveMonster(turn, kChases, guard, to);
  ClosePassage(turn, kPassageCloses);
}

void GuardActs(Turn& turn, Monster& guard) {
  const Level& level = turn.level();
  VaultVisit& visit = turn.level().vault;
  if (std::exchange(visit.resting, false)) return;

  if (guard.hostile()) {
    Fight(turn, guard);
  } else if (guard.id != visit.guard) {
    monsters::ActByNature(turn, guard);
  } else if (!ReactToLeaving(turn, guard)) {
    visit.phase == GuardPhase::kWaiting ? Wait(turn, guard) : Escort(turn, guard);
  }
  if (turn.over() || guard.gone) return;

  if (!InVault(level, guard.at) && !InVault(level, turn.hero().at)) RepairWalls(turn);
}

// Rule vault.guard.attacked.
void GuardProvoked(Turn& turn, Monster& guard) {
  turn.Emit(kAttacked, kCriesAssault, {.actor = guard});
  TurnHostile(turn, kAttacked, guard);
  ChangeRecord(turn, kAttacked, -kAttackCost);
}

void GuardRemoved(Turn& turn, Monster& /*guard*/, bool killed_by_hero) {
  if (killed_by_hero) AvengeGuard(turn);
  StartClosing(turn);
}

// Rule vault.hero.dies.
void HeroDied(Turn& turn) {
  Monster* guard = FindGuard(turn.game());
  if (guard == nullptr) return;

  const int purse = turn.hero().gold;
  if (purse > 0) {
    if (const Point to = PurseDestination(turn, *guard); to.on_map()) {
      turn.Emit(kHeroDies, kPurseFalls, {.amount = purse});
      MovePurse(turn, kHeroDies, purse, Place::Floor(to));
    }
    Dismiss(turn, kHeroDies, *guard);
  } else if (turn.level().vault.phase == GuardPhase::kAsking) {
    Dismiss(turn, kSkips, *guard);  // Nobody is left to answer him.
  }
}

}  // namespace yendor::vault
