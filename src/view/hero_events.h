// A step's events as the hero perceived them.
#pragma once

#include <optional>

#include "state/event.h"
#include "state/game.h"

namespace yendor::view {

// Nothing if the hero did not perceive it. Otherwise:
// - a sensed monster's id is its `known_as`, and an unsensed one is absent, with its square;
// - squares that the hero could not see at that moment are nowhere;
// - an item has no id, and unless it is recognized, only its look;
// - the path is empty, since only FilterForHero has somewhere to put one.
// `game` is the state that the step left.
std::optional<Event> AsHeroSees(const Game& game, const Event& event);

// Replaces `perceived` with all that AsHeroSees keeps of `log`, and the visible parts of its paths.
// It reuses the memory of `perceived`.
void FilterForHero(const Game& game, const EventLog& log, EventLog& perceived);

}  // namespace yendor::view
