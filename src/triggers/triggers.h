// Runs the triggers of the pieces at hand: everything by which the scheduler reaches them.
#pragma once

#include "state/action.h"
#include "world/turn.h"

namespace yendor::triggers {

// Sends `start` to the pieces of a level that has just been made.
void Start(Turn& turn);

inline bool HasNews(Turn& turn) { return !turn.log().hearing.queue.empty(); }
inline bool HasWork(Turn& turn) {
  return HasNews(turn) || turn.game().caches.listening.next_due < turn.now();
}
// Whatever is overdue, and then whatever has happened. The game may be over afterwards.
void Run(Turn& turn);

// Rule on.see, before the hero's action. False, and nothing has changed, if nobody saw anything
// new.
bool Look(Turn& turn);
inline bool ShouldLook(Turn& turn) {
  const Caches& caches = turn.game().caches;
  const Listening& listening = caches.listening;
  if (!listening.deeds.Has(Deed::kSee) || turn.log().hearing.looked) return false;
  return listening.looks_always || caches.seen.Meets(listening.sought) ||
         (listening.seeks_items && caches.seen.Meets(caches.littered));
}

inline bool HasTimers(const Game& game) {
  return game.caches.listening.next_due <= game.turn || !game.level.passing.empty();
}
// Passing terrain, and then the signals that fall due.
void EndTurn(Turn& turn);

// If any of a verb's is listened for, the next two must be called.
inline constexpr auto kDeedsOfVerbs = [] {
  EnumArray<Verb, EnumSet<Deed>> deeds;
  for (const Verb verb : AllOf<Verb>()) {
    const Deed deed = ParseEnum<Deed>(NameOf(verb)).value_or(Deed::kAny);
    deeds[verb] = {Deed::kAny, deed >= Deed::kWait ? deed : Deed::kAny};
  }
  return deeds;
}();

// What a trigger is told of an action that the hero is about to take.
Occasion OccasionOf(const Game& game, const Action& action);
// Once its rule has returned.
void HeroActed(Turn& turn, Verb verb, Occasion occasion, Outcome outcome);

}  // namespace yendor::triggers
