// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::factions {
#define YD_TABLE "rules/factions/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::factions
