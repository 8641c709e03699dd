// The steps by which a dead hero's level becomes a record.
#pragma once

#include "world/turn.h"

namespace yendor::bones {

// Bones are made in a copy of the game, so that the game itself ends as it stood.
struct Grave {
  Turn& real;  // Takes every roll and event of the bones rules, and is otherwise left alone.
  Turn& copy;  // Takes every change. Its own events are thrown away.
};

// Rules bones.item.*, while the hero still carries the pack.
void CursePack(Grave grave);
void SpoilRelics(Grave grave);

// Rules bones.spirit, bones.spirit.stats and bones.pile. The hero must be off the square.
void LayToRest(Grave grave, Point at);

// Rules bones.reset and bones.rebase.
void Forget(Grave grave);
void CutLoose(Grave grave);

}  // namespace yendor::bones
