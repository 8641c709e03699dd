// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::temple {
#define YD_TABLE "rules/temple/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::temple
