// The invariants of the vault guard.

#include <algorithm>
#include <string_view>

#include "audit/families.h"

namespace yendor::audit {
namespace {

constexpr int kMostWarnings = 7;

bool CountsAsGuard(const Monster& monster) {
  return monster.species == Species::kGuard && !monster.duplicate;
}

Fault GuardFitsPhase(const Level& level) {
  const VaultVisit& visit = level.vault;
  if (std::ranges::count_if(level.monsters, CountsAsGuard) > 1) return "a level has two guards";
  if (visit.phase == GuardPhase::kAbsent || visit.phase == GuardPhase::kClosing) {
    return visit.guard == MonsterId::kNone ? nullptr : "a visit that is over still has its guard";
  }
  const Monster* guard = level.FindMonster(visit.guard);
  if (guard == nullptr || !CountsAsGuard(*guard)) return "a visit has no guard";
  if (guard->hostile() != (visit.phase == GuardPhase::kHostile)) {
    return "the guard's attitude does not fit his phase";
  }
  const bool in_door = visit.phase == GuardPhase::kAsking || visit.phase == GuardPhase::kWaiting;
  return in_door && guard->at != visit.door ? "the guard has left the doorway too soon" : nullptr;
}

Fault PassageFitsPhase(const Level& level) {
  const VaultVisit& visit = level.vault;
  const bool unopened = visit.phase == GuardPhase::kAbsent || visit.phase == GuardPhase::kAsking;
  if (unopened && !visit.passage.empty()) return "a passage is open with no guard to hold it";
  if (visit.phase == GuardPhase::kClosing && visit.passage.empty())
    return "nothing is left to close";
  for (const PassageSquare& square : visit.passage) {
    if (!IsSolid(square.was) || IsSolid(level.TerrainAt(square.at))) {
      return "a passage square is not an opening in something solid";
    }
  }
  return nullptr;
}

Fault VisitIsSound(const Level& level) {
  const VaultVisit& visit = level.vault;
  if (visit.timer < 0 || visit.timer > kLargestStat || visit.warnings < 0 ||
      visit.warnings > kMostWarnings) {
    return "the vault's timer or the guard's count of warnings is out of range";
  }
  const Fault fault = GuardFitsPhase(level);
  return fault != nullptr ? fault : PassageFitsPhase(level);
}

Fault TimeStandsWhileAsking(const Change& change) {
  const VaultVisit& before = change.before.level.vault;
  const VaultVisit& after = change.after.level.vault;
  const bool still_asking = before.phase == GuardPhase::kAsking &&
                            after.phase == GuardPhase::kAsking && before.guard == after.guard;
  const bool moved_on = change.after.turn != change.before.turn || after.timer != before.timer;
  return still_asking && moved_on ? "time passed while the guard was asking" : nullptr;
}

Fault GuardNeverCalms(const Change& change) {
  for (const Monster& was : change.before.level.monsters) {
    if (!CountsAsGuard(was) || !was.hostile()) continue;
    const Monster* now = change.after.level.FindMonster(was.id);
    if (now != nullptr && !now->hostile()) return "a hostile guard calmed";
  }
  return nullptr;
}

Fault OnlyHisDeathEncases(const Change& change) {
  const Point at = change.after.hero.at;
  const bool encased = change.after.level.id == change.before.level.id &&
                       IsSolid(change.after.level.TerrainAt(at)) &&
                       !IsSolid(change.before.level.TerrainAt(at));
  if (!encased || CountEvents(change.log, "vault.guard.killed") > 0) return nullptr;
  return "the hero's square closed, and no guard was killed";
}

bool HasCoins(const Hero& hero) {
  return hero.gold > 0 || std::ranges::count(hero.pack, ItemKind::kGold, &Item::kind) > 0;
}

Fault NoEscortForGold(const Change& change) {
  const bool escorting = change.after.level.vault.phase == GuardPhase::kEscorting;
  if (!escorting || !HasCoins(change.before.hero) || !HasCoins(change.after.hero)) return nullptr;
  const bool led = CountEvents(change.log, "vault.escort.step") > 0;
  return led ? "the guard led on a hero who holds gold" : nullptr;
}

// The monster that has an item, at any nesting.
const Monster* BearerOf(const Level& level, Place place) {
  for (int depth = 0; depth <= kDeepestNesting && place.holder == Holder::kContainer; ++depth) {
    const auto container = std::ranges::find(level.items, ItemId{place.id}, &Item::id);
    if (container == level.items.end()) return nullptr;
    place = container->place;
  }
  return place.holder == Holder::kMonster ? level.FindMonster(MonsterId{place.id}) : nullptr;
}

int64_t CoinsWithGuard(const Level& level) {
  int64_t coins = 0;
  for (const Item& item : level.items) {
    const Monster* bearer = item.kind == ItemKind::kGold ? BearerOf(level, item.place) : nullptr;
    if (bearer != nullptr && CountsAsGuard(*bearer)) coins += item.count;
  }
  return coins;
}

// audit.place ties the number of coins to the events, so it is enough to check those.
Fault OnlyGuardsCarryGoldOff(const Change& change) {
  int64_t picked_up = 0;
  int64_t lost = 0;
  for (const Event& event : change.log.events) {
    if (event.item.kind != ItemKind::kGold) continue;
    const EventKind kind = event.message->kind;
    if (kind == EventKind::kItemMoved && event.actor.species == Species::kGuard) {
      picked_up += event.item.count;
    }
    if (!std::string_view(event.rule->id).starts_with("vault.")) continue;
    if (kind == EventKind::kItemCreated) return "a rule of the vault made gold";
    if (kind == EventKind::kItemDestroyed) lost += event.amount;
  }
  if (lost == 0 || lost <= picked_up + CoinsWithGuard(change.before.level)) return nullptr;
  return "more gold was lost than the guard carried off";
}

}  // namespace

Fault VaultState(const Game& game) {
  if (const Fault fault = VisitIsSound(game.level)) return fault;
  const VaultVisit& visit = game.level.vault;
  if (visit.phase == GuardPhase::kAsking && !game.over() &&
      game.schedule.question.topic != Topic::kGuardName) {
    return "the guard is asking, but no prompt is open";
  }
  if (visit.phase == GuardPhase::kClosing &&
      std::ranges::count(visit.passage, game.hero.at, &PassageSquare::at) == 0) {
    return "the passage is open with neither guard nor hero in it";
  }

  if (game.departed == nullptr) return nullptr;
  for (const auto& departed : *game.departed) {
    if (const Fault fault = VisitIsSound(departed->level)) return fault;
    const GuardPhase phase = departed->level.vault.phase;
    if (phase != GuardPhase::kAbsent && phase != GuardPhase::kHostile) {
      return "a visit goes on, on a level that the hero has left";
    }
  }
  return nullptr;
}

Fault VaultStep(const Change& change) {
  for (const auto check : {TimeStandsWhileAsking, GuardNeverCalms, OnlyHisDeathEncases,
                           NoEscortForGold, OnlyGuardsCarryGoldOff}) {
    if (const Fault fault = check(change)) return fault;
  }
  return nullptr;
}

}  // namespace yendor::audit
