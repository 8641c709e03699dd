// The fields in which two files differ, as `yendor inspect` shows them.
#pragma once

#include <string>
#include <vector>

#include "cli/json_lines.h"

namespace yendor::cli {

struct FieldChange {
  std::string path;
  Json one;
  Json other;
};

// A path reads as `game.level.monsters#7.hp`. What one side lacks is null.
void ListChanges(const std::string& path, const Json& first, const Json& second,
                 std::vector<FieldChange>& changes);

}  // namespace yendor::cli
