// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::triggers {

#define YD_TABLE "triggers/table.def"
#include "base/declare_table.inc"

}  // namespace yendor::triggers
