// Which triggers an event fires. For this folder's own files.
#pragma once

#include "triggers/program.h"
#include "world/turn.h"

namespace yendor::triggers {

// False if it belongs to a map of the keyed level that the hero is not on.
inline bool IsAtHand(const Game& game, const Trigger& trigger) {
  return trigger.map == 0 ||
         game.level.id == LevelId{.branch = Branch::kHideout, .number = trigger.map};
}
bool IsSpent(const PlacedPiece& placed, const Trigger& trigger);
// Whether the square lies in any of the trigger's regions.
bool InRegionsOf(const PlacedPiece& placed, const Trigger& trigger, Point at);

// Runs it, or makes it wait for the next step.
void Fire(Turn& turn, PlacedPiece& placed, const Trigger& trigger, const Occasion& occasion);

}  // namespace yendor::triggers
