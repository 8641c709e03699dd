#include "turn/scheduler.h"

#include <algorithm>
#include <utility>

#include "rules/body/body.h"
#include "rules/factions/factions.h"
#include "rules/gehennom/gehennom.h"
#include "rules/gods/patron.h"
#include "rules/invocation/invocation.h"
#include "rules/items/timers.h"
#include "rules/monsters/act.h"
#include "rules/movement/digging.h"
#include "rules/movement/enter.h"
#include "rules/planes/planes.h"
#include "rules/reactions.h"
#include "rules/vault/vault.h"
#include "triggers/triggers.h"
#include "turn/prompts.h"
#include "turn/travel.h"
#include "world/hero.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor {
namespace {

bool MustPause(const Game& game) { return game.over() || !game.schedule.agenda.empty(); }

void RunErrand(Turn& turn) {
  std::vector<Pending>& agenda = turn.game().schedule.agenda;
  const Pending pending = agenda.front();
  agenda.erase(agenda.begin());
  pending.errand == Errand::kAsk ? OpenPrompt(turn, pending.question)
                                 : SetOut(turn, pending.journey);
}

void ContinueOccupation(Turn& turn) {
  Hero& hero = turn.hero();
  if (turn.now() < hero.occupation.ends_on) return;
  const Occupation done = std::exchange(hero.occupation, {});
  switch (done.task) {
    case Task::kDigging:
      return movement::FinishDigging(turn, done);
    case Task::kReadingBook:
      return invocation::FinishReading(turn, done);
    case Task::kNone:
      return;
  }
}

// False if the hero has an action to choose.
bool RunHero(Turn& turn) {
  Hero& hero = turn.hero();
  if (hero.points < kActionCost) {
    turn.game().schedule.phase = Phase::kMonsters;
    return true;
  }
  if (triggers::ShouldLook(turn) && triggers::Look(turn)) return true;
  if (!hero.helpless() && hero.occupation.task == Task::kNone) return false;
  hero.points -= kActionCost;
  TakeIn(turn.game());
  if (!hero.helpless()) ContinueOccupation(turn);
  turn.Acted(hero);
  return true;
}

// Those that have already acted have no points left, so after a pause this simply starts again.
void RunMonsters(Turn& turn) {
  Game& game = turn.game();
  for (Monster& monster : game.level.monsters) {
    while (monster.points >= kActionCost && !monster.gone) {
      monster.points -= kActionCost;
      if (monster.helpless()) continue;
      monsters::Act(turn, monster);
      turn.Acted(monster);
      if (triggers::HasNews(turn)) triggers::Run(turn);
      if (MustPause(game)) return;
    }
  }
  game.schedule.phase = Phase::kTimers;
  if (triggers::HasTimers(game)) triggers::EndTurn(turn);
}

bool HasVaultBusiness(const Level& level) {
  return level.vault.phase != GuardPhase::kAbsent || level.FindRoom(RoomKind::kVault) != nullptr;
}

// Rule base.speed.
void GrantPoints(const SpeciesType& type, Monster& monster) {
  // A follower may arrive with points that it has not spent; they do not pile up.
  const int speed = type.speed * (monster.berserk > 0 ? 2 : 1);
  monster.points = static_cast<int16_t>((monster.points % kActionCost) + speed);
}

void GrantHeroPoints(Turn& turn) {
  turn.hero().points += SpeedOf(turn.game());
  turn.Mark(world::kSpeed);
}

// The guard comes last, so that he asks only a hero who is still able to answer.
void RunTimers(Turn& turn) {
  Game& game = turn.game();
  turn.log().hearing.looked = false;
  game.turn = std::min(game.turn + 1, kLargestStat);
  game.schedule.phase = Phase::kHero;
  body::RunHeroTimers(turn);
  if (!game.over() && game.caches.has_timed_items) items::RunTimers(turn);
  if (game.over()) return;
  body::MaybeSpawn(turn);
  if (InRealm(game)) factions::EndTurn(turn);
  if (gehennom::IsHarassed(game)) gehennom::RunHarassment(turn);
  if (planes::OnAnyPlane(game)) planes::RunTimers(turn);
  if (HasVaultBusiness(game.level)) vault::RunTimer(turn);

  const std::span species(game.content().species);
  for (Monster& monster : game.level.monsters) {
    const SpeciesType& type = species[IndexOf(monster.species)];
    body::RunMonsterTimers(game, type, monster);
    if (monster.asleep && InLineOfSight(game, monster.at)) monsters::MaybeWake(turn, monster);
    GrantPoints(type, monster);
  }
  GrantHeroPoints(turn);
}

// False once only the host can move things on.
bool Advance(Turn& turn) {
  const Schedule& schedule = turn.game().schedule;
  if (turn.over() || schedule.question.open()) return false;
  if (kLiquids.Has(turn.level().terrain[turn.hero().at])) movement::KeepAfloat(turn);
  if (triggers::HasWork(turn)) triggers::Run(turn);
  if (turn.over()) return false;
  if (!schedule.agenda.empty()) {
    RunErrand(turn);
    return true;
  }
  switch (schedule.phase) {
    case Phase::kHero:
      return RunHero(turn);
    case Phase::kMonsters:
      RunMonsters(turn);
      return true;
    case Phase::kTimers:
      RunTimers(turn);
      return true;
  }
  return false;
}

}  // namespace

void GrantPoints(Turn& turn) {
  for (Monster& monster : turn.level().monsters) GrantPoints(turn.TypeOf(monster), monster);
  GrantHeroPoints(turn);
}

void Rest(Game& game) {
  game.level.monsters.Sweep();
  game.level.items.Sweep();
  game.hero.pack.Sweep();
  TakeIn(game);
}

void RunUntilInput(Turn& turn) {
  while (Advance(turn)) {
  }
  Game& game = turn.game();
  if (game.over()) {
    game.schedule = {};
    game.hero.occupation = {};
    gods::PartIfFaithless(turn);
    reactions::GameEnded(turn);
  }
  Rest(game);
}

}  // namespace yendor
