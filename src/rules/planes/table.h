// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::planes {
#define YD_TABLE "rules/planes/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::planes
