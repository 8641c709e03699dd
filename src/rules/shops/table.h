// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::shops {
#define YD_TABLE "rules/shops/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::shops
