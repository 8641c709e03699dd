// What yendor dungeon shows, as SVG documents.
#pragma once

#include <string>

#include "cli/lab/atlas.h"

namespace yendor::cli {

std::string LevelPicture(const Atlas& atlas, const Sheet& sheet);
// The diagram of the branches.
std::string DungeonPicture(const Atlas& atlas);

}  // namespace yendor::cli
