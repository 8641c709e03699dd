// Rules and rolls by name, for content that cites them. They are defined in turn/catalog.cpp, the
// one place that sees every family's table.
#pragma once

#include <span>
#include <string_view>

#include "base/rulebook.h"

namespace yendor {

std::span<const Rule* const> AllRules();
std::span<const Roll* const> AllRolls();

// Each is null if there is none.
const Rule* FindRule(std::string_view id);
const Roll* FindRoll(std::string_view name);

}  // namespace yendor
