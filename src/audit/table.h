// The audits' entries in the reference.
#pragma once

#include <array>

#include "base/rulebook.h"

namespace yendor::audit {

#define YD_RULE(constant, id, text) Rule{id, text},
inline constexpr auto kEntries = std::to_array<Rule>({
#include "audit/table.def"
});
#undef YD_RULE

}  // namespace yendor::audit
