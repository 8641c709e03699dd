// The constants for the rules, rolls and messages in table.def.
#pragma once

#include "base/rulebook.h"
#include "world/table.h"

namespace yendor::worldgen {
#define YD_TABLE "worldgen/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::worldgen
