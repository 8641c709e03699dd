// Between script lines and actions, in both directions.
#pragma once

#include <string>

#include "lab/script_command.h"
#include "view/viewpoint.h"

namespace yendor::lab {

// Where a line is played.
struct Stage {
  const Game& game;
  const query::Tags& tags;
  Point origin;  // The square that coordinates count from.
  // With kHero, a name picks out only what the hero would know it for, and tags pick out nothing.
  view::Viewpoint viewpoint = view::Viewpoint::kAllSeeing;
};

// The legal action that an order means now, or why it means none. Where a name fits several items,
// it takes the first that makes the action legal. An answer's text is kept in `text`.
absl::StatusOr<Action> ResolveOrder(const Stage& stage, const Order& order, std::string& text);

// A line that means this legal action from either viewpoint, and tells nothing that the hero does
// not know. A suggested answer comes back as its text.
std::string ScriptLineFor(const Game& game, const Action& action, Point origin);

}  // namespace yendor::lab
