// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::oracle {
#define YD_TABLE "rules/oracle/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::oracle
