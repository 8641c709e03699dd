// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::body {
#define YD_TABLE "rules/body/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::body
