// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::vault {
#define YD_TABLE "rules/vault/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::vault
