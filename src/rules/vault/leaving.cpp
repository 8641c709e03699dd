// Leaving the vault without the guard: by teleport, by a hole, or off the level.
#include "rules/vault/guard.h"
#include "rules/vault/passage.h"
#include "rules/vault/premises.h"
#include "rules/vault/table.h"
#include "rules/vault/vault.h"

namespace yendor::vault {
namespace {

// Under the `nethack` option, how far beyond the closed doorway he must be to give up.
constexpr int kSquaresToLoseHero = 2;

bool IsAttending(const VaultVisit& visit) {
  return visit.phase == GuardPhase::kWaiting || visit.phase == GuardPhase::kEscorting;
}

// Rule vault.leave.unseen.
void LeaveUnseen(Turn& turn) { turn.Emit(kLeaveUnseen, kSlipsAway, {.actor = turn.hero()}); }

void RaiseAlarm(Turn& turn, Monster& guard) {
  turn.Emit(kLeaveSeen, kWhistles, {.actor = guard});
  TurnHostile(turn, kLeaveSeen, guard);
}

void LetHeroGo(Turn& turn, Monster& guard) {
  turn.Emit(kLeaveSeen, kGivesUp, {.actor = guard});
  Depart(turn, kLeaveSeen, guard);
}

// Rule vault.leave.seen, once he knows that the hero is gone.
void FindHeroGone(Turn& turn, Monster& guard) {
  const bool robbed = turn.level().vault.phase == GuardPhase::kWaiting && HoldsGold(turn.game());
  const bool angry = robbed || !turn.nethack(Option::kVaultLeave);
  angry ? RaiseAlarm(turn, guard) : LetHeroGo(turn, guard);
}

// The guide's guard sees the hero go. The game's only finds, in time, that nobody is with him.
bool MissesHero(const Game& game, const Monster& guard) {
  const Level& level = game.level;
  const VaultVisit& visit = level.vault;
  if (!game.nethack(Option::kVaultLeave)) return visit.hero_bolted;
  if (visit.phase == GuardPhase::kWaiting) return !InVault(level, game.hero.at);
  return !InPassage(level, visit.door) && Distance(guard.at, visit.door) >= kSquaresToLoseHero &&
         !InPassage(level, game.hero.at) && !Adjacent(guard.at, game.hero.at);
}

// What he does as the hero leaves the level.
void Abandon(Turn& turn, Monster& guard) {
  const VaultVisit& visit = turn.level().vault;
  if (visit.phase == GuardPhase::kAsking) return Dismiss(turn, kSkips, guard);
  if (IsAttending(visit)) FindHeroGone(turn, guard);
  if (guard.hostile() && OnPremises(turn.level(), guard.at)) GiveChase(turn, guard);
}

}  // namespace

bool ReactToLeaving(Turn& turn, Monster& guard) {
  if (!MissesHero(turn.game(), guard)) return false;
  FindHeroGone(turn, guard);
  return true;
}

void HeroMoved(Turn& turn, Point from, movement::Route route) {
  const Level& level = turn.level();
  VaultVisit& visit = turn.level().vault;
  if (visit.phase == GuardPhase::kAbsent && !InVault(level, from)) return;

  if (!OnPremises(level, turn.hero().at)) {
    const bool teleported = route == movement::Route::kByTeleport;
    const bool by_own_hole = InVault(level, from) && !InPassage(level, from);
    if (IsAttending(visit) && (teleported || by_own_hole)) visit.hero_bolted = true;
    if (visit.phase == GuardPhase::kAbsent && FindGuard(turn.game()) == nullptr) LeaveUnseen(turn);
  }
  if (visit.phase == GuardPhase::kClosing) CloseBehind(turn);
}

// Time stops on a level that the hero has left, so whatever would follow is settled now.
void HeroLeavesLevel(Turn& turn) {
  VaultVisit& visit = turn.level().vault;
  visit.timer = 0;
  if (Monster* guard = FindGuard(turn.game())) {
    Abandon(turn, *guard);
    // With nowhere to go, he keeps his passage open.
    if (!guard->gone && InPassage(turn.level(), guard->at)) return;
  } else if (InVault(turn.level(), turn.hero().at)) {
    LeaveUnseen(turn);
  }
  ClosePassage(turn, kPassageCloses);
  if (visit.phase == GuardPhase::kClosing) visit = {};
}

}  // namespace yendor::vault
