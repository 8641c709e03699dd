// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::quest {
#define YD_TABLE "rules/quest/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::quest
