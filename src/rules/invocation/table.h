// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::invocation {
#define YD_TABLE "rules/invocation/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::invocation
