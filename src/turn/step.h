// The engine's one door: an action goes in, and events come out.
#pragma once

#include <string>
#include <vector>

#include "state/action.h"
#include "world/turn.h"

namespace yendor {

// Why the action would be rejected, or null if it is legal. Legal means that it may be tried: the
// answer never rests on anything that the hero does not know.
Rejection CheckAction(const Game& game, const Action& action);

// Plays an action, and then the world until the hero can act again, a prompt opens or the game
// ends. The log is restarted first. A rejected action changes nothing, the log included.
Rejection Step(Game& game, const Action& action, EventLog& log, Trace* trace = nullptr);

// Answers a Topic::kBones prompt with a record, or null for none. It counts as a step.
Rejection SupplyBones(Game& game, const Bones* record, EventLog& log, Trace* trace = nullptr);

// Every legal action, in a fixed order, with counts of 0 and answers as suggestions. `look` is
// listed only for the hero's own square. Empty once the game is over or while it waits for bones.
void ListLegalActions(const Game& game, std::vector<Action>& actions);

}  // namespace yendor
