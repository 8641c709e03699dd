// Output for programs: one JSON object to a line.
#pragma once

#include <string_view>

#include "nlohmann/json.hpp"
#include "yendor/yendor.h"

namespace yendor::cli {

using Json = nlohmann::ordered_json;

void PrintLine(const Json& object);

// Fields that are empty are left out.
Json EventJson(const yd_event& event, std::string_view message);
Json SummaryJson(const yd_game* game);

std::string HashText(uint64_t hash);

}  // namespace yendor::cli
