// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::gods {
#define YD_TABLE "rules/gods/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::gods
