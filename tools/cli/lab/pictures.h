// What yendor dungeon shows, as SVG documents.
#pragma once

#include <string>

#include "cli/lab/atlas.h"
#include "content/keyed.h"

namespace yendor::cli {

std::string LevelPicture(const Atlas& atlas, const Sheet& sheet);
// The diagram of the branches.
// Every map of the keyed level, with its keys, territories, secret doors, passages and pads.
std::string KeyedPicture(const Atlas& atlas, const KeyedLevel& level);
std::string DungeonPicture(const Atlas& atlas);

}  // namespace yendor::cli
