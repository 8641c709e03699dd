// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::assist {
#define YD_TABLE "rules/assist/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::assist
