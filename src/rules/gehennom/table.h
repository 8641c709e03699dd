// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::gehennom {
#define YD_TABLE "rules/gehennom/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::gehennom
