// Whether the end of a game leaves bones.
#pragma once

#include <string>

#include "world/turn.h"

namespace yendor::bones {

// Rules bones.death, bones.level.* and bones.odds, for a game that has ended.
bool LeavesBones(Turn& turn);

// Cites the rule that gives the current level this key.
void ReportKey(Turn& turn, const std::string& key);

}  // namespace yendor::bones
