// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"
#include "world/table.h"

namespace yendor::movement {
#define YD_TABLE "rules/movement/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::movement
