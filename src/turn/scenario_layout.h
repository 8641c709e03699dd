// Bends the dungeon that a seed drew to what a scenario asks for.
#pragma once

#include "content/scenario.h"
#include "state/layout.h"

namespace yendor {

// Stretches, shortens and moves branches until the scenario's level exists at its depth, and
// returns that level. A map displaces whatever else the layout had there. Call it within
// CatchBadInput.
LevelId FitLayout(Layout& layout, const Content& content, const Scenario& scenario);

}  // namespace yendor
