// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"
#include "world/table.h"

namespace yendor::combat {
#define YD_TABLE "rules/combat/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::combat
