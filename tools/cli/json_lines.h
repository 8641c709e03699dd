// Output for programs: one JSON object to a line.
#pragma once

#include <string_view>

#include "cli/viewed.h"
#include "nlohmann/json.hpp"

namespace yendor::cli {

using Json = nlohmann::ordered_json;

// In ASCII, on one line. Bytes that are not UTF-8 are replaced.
std::string JsonText(const Json& value);
void PrintLine(const Json& object);

// Fields that are empty are left out.
Json EventJson(const Told& told);
Json OptionsJson(const std::string& preset, const std::string& exceptions);
Json SummaryJson(const yd_game* game);

std::string HashText(uint64_t hash);

}  // namespace yendor::cli
