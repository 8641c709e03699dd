// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::bones {
#define YD_TABLE "rules/bones/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::bones
