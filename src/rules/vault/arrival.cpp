// The timer, the guard's arrival, and his question.
#include <algorithm>
#include <array>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "rules/vault/guard.h"
#include "rules/vault/passage.h"
#include "rules/vault/premises.h"
#include "rules/vault/route.h"
#include "rules/vault/table.h"
#include "rules/vault/vault.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/sight.h"

namespace yendor::vault {
namespace {

constexpr int kTurnsBetweenVisits = 30;
// The timer starts over here, on a whole number of rounds, so that visits never stop.
constexpr int kLongestStay = kLargestStat / kTurnsBetweenVisits * kTurnsBetweenVisits;

constexpr std::array kOwnerNames{"Croesus", "Kroisos", "Creosote"};

bool CanBeQuestioned(const Game& game) {
  // The answer to an earlier question could take the hero away from his.
  if (std::ranges::count(game.schedule.agenda, Errand::kAsk, &Pending::errand) > 0) return false;
  const Hero& hero = game.hero;
  return !IsBlind(game) && !hero.helpless() && !hero.Is(Status::kMute) &&
         !hero.Is(Status::kStrangled) && !Has(game, Property::kStrangulation);
}

// Rule vault.guard.skips.
void Lapse(Turn& turn, const char* reason) { turn.Emit(kSkips, kVisitLapses, {.word = reason}); }

void AskName(Turn& turn, const Rule& rule, const Message& question, Monster& guard) {
  turn.Emit(rule, question, {.actor = guard, .target = turn.hero()});
  turn.Ask({.topic = Topic::kGuardName, .monster = guard.id});
}

// Rule vault.guard.arrives.
void SendGuard(Turn& turn) {
  Game& game = turn.game();
  if (!CanBeQuestioned(game)) return Lapse(turn, "the hero cannot answer");
  const Point corridor = NearestCorridor(game);
  if (!corridor.on_map()) return Lapse(turn, "the level has no corridor");
  const Point door = DoorFacing(game, corridor);
  if (!door.on_map()) return Lapse(turn, "there is no room in the wall");
  if (Monster* blocker = MonsterAt(game, door); blocker != nullptr) {
    if (!MoveAside(turn, kArrives, *blocker)) return Lapse(turn, "a monster is in the way");
  }

  Monster* guard = Spawn(
      turn, kArrives,
      {.species = Species::kGuard, .near = door, .attitude = Attitude::kPeaceful, .exactly = true});
  if (guard == nullptr) return Lapse(turn, "there is no guard to send");
  ShatterBoulders(turn, kArrives, door);

  VaultVisit& visit = turn.level().vault;
  visit.phase = GuardPhase::kAsking;
  visit.guard = guard->id;
  visit.door = door;
  visit.goal = corridor;
  Interrupt(turn, kArrives);
  AskName(turn, kArrives, kAsksName, *guard);
}

// Rule vault.name.invalid.
bool IsName(std::string_view answer) {
  return !answer.empty() && (absl::ascii_isalpha(answer.front()) || answer.front() == '@');
}

// Rule vault.name.spelling.
bool NamesOwner(const std::string& answer) {
  return std::ranges::any_of(
      kOwnerNames, [&](const char* owner) { return absl::EqualsIgnoreCase(answer, owner); });
}

// Rule vault.name.lie.
void JudgeHonesty(Turn& turn, const std::string& answer) {
  const Hero& hero = turn.hero();
  const bool honest = absl::StartsWithIgnoreCase(answer, turn.game().texts[hero.name]);
  if (hero.alignment == Alignment::kLawful && !honest) ChangeRecord(turn, kNameLie, -1);
}

// Rule vault.name.owner.
void DeferToOwner(Turn& turn, Monster& guard) {
  turn.Emit(kNameOwner, kDefers, {.actor = guard, .target = turn.hero()});
  Dismiss(turn, kNameOwner, guard);
}

// Rule vault.name.owner_dead.
void ExposeImpostor(Turn& turn, Monster& guard) {
  turn.Emit(kNameOwnerDead, kKnowsOwnerDead, {.actor = guard, .target = turn.hero()});
  TurnHostile(turn, kNameOwnerDead, guard);
  ChangeRecord(turn, kNameOwnerDead, -1);
  // He cannot stay in the wall.
  if (!LeapBesideHero(turn, kNameOwnerDead, guard)) Dismiss(turn, kNameOwnerDead, guard);
}

const Message& DemandOf(const Game& game) {
  if (game.hero.gold > 0) return kDemandsPurse;
  return HoldsGold(game) ? kDemandsHiddenGold : kDemandsFollowing;
}

// Rules vault.name.other and vault.wait.starts.
void StartWaiting(Turn& turn, Monster& guard) {
  turn.Emit(kNameOther, kDoubtsName, {.actor = guard, .target = turn.hero()});
  VaultVisit& visit = turn.level().vault;
  visit.phase = GuardPhase::kWaiting;
  visit.warnings = 1;
  visit.resting = true;
  OpenSquare(turn, kWaitStarts, guard.at);
  turn.Emit(kWaitStarts, DemandOf(turn.game()), {.actor = guard, .target = turn.hero()});
}

}  // namespace

void RunTimer(Turn& turn) {
  CloseBehind(turn);

  VaultVisit& visit = turn.level().vault;
  if (!InVault(turn.level(), turn.hero().at)) {
    visit.timer = 0;
    return;
  }
  visit.timer = visit.timer % kLongestStay + 1;
  if (visit.timer % kTurnsBetweenVisits != 0) return;
  if (visit.phase == GuardPhase::kAbsent && FindGuard(turn.game()) == nullptr) SendGuard(turn);
}

void AnswerName(Turn& turn, std::string_view name) {
  if (turn.level().vault.phase != GuardPhase::kAsking) return;
  Monster& guard = *FindGuard(turn.game());
  if (!IsName(name)) return AskName(turn, kNameInvalid, kAsksAgain, guard);

  const std::string answer(name);
  JudgeHonesty(turn, answer);
  if (!NamesOwner(answer)) return StartWaiting(turn, guard);

  turn.Emit(kNameSpelling, kKnowsName, {.actor = guard});
  const bool owner_dead = turn.game().species_lore[Species::kCroesus].slain;
  owner_dead ? ExposeImpostor(turn, guard) : DeferToOwner(turn, guard);
}

}  // namespace yendor::vault
