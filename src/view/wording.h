// Events in English. base/rulebook.h describes the wording that a message may use.
#pragma once

#include <string>

#include "state/event.h"
#include "state/game.h"
#include "view/viewpoint.h"

namespace yendor::view {

// Whether the viewer gets any words for it.
inline bool IsWorded(const Event& event, Viewpoint viewpoint) {
  return (event.perceived || viewpoint == Viewpoint::kAllSeeing) &&
         event.message->wording[0] != '\0';
}

// Appends nothing unless IsWorded. The event may have been through AsHeroSees, or not.
void AppendWording(std::string& out, const Game& game, const Event& event, Viewpoint viewpoint);

// Replaces `out` with the wording of the whole step, its sentences parted by single spaces.
void WriteMessage(std::string& out, const Game& game, const EventLog& log, Viewpoint viewpoint);

}  // namespace yendor::view
