// The constants for the rules and rolls in table.def.
#pragma once

#include "base/rulebook.h"

namespace yendor::worldgen {

#define YD_TABLE "worldgen/pieces/table.def"
#include "base/declare_table.inc"

}  // namespace yendor::worldgen
