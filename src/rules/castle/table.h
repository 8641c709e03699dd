// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::castle {
#define YD_TABLE "rules/castle/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::castle
