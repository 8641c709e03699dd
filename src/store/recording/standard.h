// What a tournament asks of a recording, besides that it follows the rules.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "store/input.h"

namespace yendor::store {

// Each gives the reason why the game is not a standard one, or nothing.

// It must be the new game of its seed, role, name and preset.
std::optional<std::string> FaultOfStart(const Game& start);
// `bones` are the files that the organiser supplied.
std::optional<std::string> FaultOfInput(const Game& before, const Input& input,
                                        std::span<const std::string_view> bones);

}  // namespace yendor::store
