// Changing level. Only the scheduler does this, since it invalidates every monster and item.
#pragma once

#include "world/turn.h"

namespace yendor {

// Replaces game.level with a new one, and starts its pieces. The hero must be on no square.
void CreateLevel(Turn& turn, LevelId id, std::span<const Piece* const> wishes = {});

// Puts the hero on a square of a level just reached, moving aside any monster that is there.
void ClaimSquare(Turn& turn, Point at);
// Before the first of the keyed level's maps is made: makes all the others, so that things can be
// sent to them. For any other level it does nothing.
void FoundRealm(Turn& turn, LevelId id);

// Makes the journey; or, if bones may lie at its end, leaves the hero where they are and asks.
void SetOut(Turn& turn, const Journey& journey);

// Goes on with the journey once the host has answered. `record` may be null.
void ResumeJourney(Turn& turn, const Journey& journey, const Bones* record);

}  // namespace yendor
