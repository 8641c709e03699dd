// Varied starting situations, as scenario text, so that any of them can be handed to a user.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "content/document.h"
#include "content/scenario.h"
#include "lab/fuzz/whim.h"
#include "state/game.h"

namespace yendor::lab {

// Each draws a scenario that may well be refused, such as one with two Amulets: draw again.

// A generated level of any kind, with a hero fit to survive there.
Node AnyLevel(Whim& whim, const Content& content);
// The same in one of the pieces, or of the keyed level's areas.
Node AnyPiece(Whim& whim, const Content& content);
// A newcomer to the level on which this game ended, who is sure to look for its bones.
Node HeirTo(Whim& whim, const Game& ended);

// Redraws some of the hero's numbers, adds to the pack, and rigs a few rolls.
void VaryHero(Whim& whim, const Content& content, Node& scenario);
void VaryPatron(Whim& whim, const Content& content, Node& scenario);
// Adds monsters, items and traps near the hero of `start`, the game that the scenario begins.
void VarySurroundings(Whim& whim, const Scenario& parsed, const Game& start, Node& scenario);

// Whatever `given` leaves open is drawn: the seed, and one preset or a mixture.
ScenarioOverrides VaryRules(Whim& whim, const ScenarioOverrides& given);

}  // namespace yendor::lab
