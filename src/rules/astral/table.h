// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::astral {
#define YD_TABLE "rules/astral/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::astral
