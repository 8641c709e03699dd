// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::items {
#define YD_TABLE "rules/items/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::items
