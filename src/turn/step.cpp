#include "turn/step.h"

#include <limits>
#include <utility>

#include "rules/shops/shops.h"
#include "triggers/triggers.h"
#include "turn/prompts.h"
#include "turn/scheduler.h"
#include "turn/travel.h"
#include "turn/verbs.h"
#include "world/sight.h"

namespace yendor {
namespace {

// For triggers to hear.
Outcome PerformAloud(Turn& turn, const Action& action) {
  const bool is_heard =
      turn.game().caches.listening.deeds.Meets(triggers::kDeedsOfVerbs[action.verb]);
  const Occasion occasion = is_heard ? triggers::OccasionOf(turn.game(), action) : Occasion{};
  turn.log().hearing.hero_acts = true;
  const Outcome outcome = RuleFor(action.verb).perform(turn, action);
  turn.log().hearing.hero_acts = false;
  if (is_heard) triggers::HeroActed(turn, action.verb, occasion, outcome);
  return outcome;
}

void BeginStep(Game& game, EventLog& log, Trace* trace) {
  log.Restart(game.steps);
  if (trace != nullptr) trace->Restart();
  if (game.steps < std::numeric_limits<uint32_t>::max()) ++game.steps;
}

}  // namespace

Rejection Step(Game& game, const Action& action, EventLog& log, Trace* trace) {
  if (const Rejection rejection = CheckAction(game, action)) return rejection;
  BeginStep(game, log, trace);
  Turn turn(game, log, trace);
  const Outcome outcome = PerformAloud(turn, action);
  if (!game.level.shops.empty()) shops::HeroActed(turn, action.verb);
  if (outcome == Outcome::kTookTime && game.schedule.phase == Phase::kHero &&
      game.hero.points >= kActionCost) {
    game.hero.points -= kActionCost;
  }
  RunUntilInput(turn);
  return nullptr;
}

Rejection SupplyBones(Game& game, const Bones* record, EventLog& log, Trace* trace) {
  if (game.schedule.question.topic != Topic::kBones) return "the game has not asked for bones";
  if (record != nullptr && record->key != WantedBonesKey(game)) {
    return "these bones belong to another level";
  }
  BeginStep(game, log, trace);
  Turn turn(game, log, trace);
  const Journey journey = std::exchange(game.schedule.question, {}).journey;
  ResumeJourney(turn, journey, record);
  // Starting a scenario takes no time, even for a hero who starts helpless.
  journey.by == Arrival::kStart ? Rest(game) : RunUntilInput(turn);
  return nullptr;
}

}  // namespace yendor
