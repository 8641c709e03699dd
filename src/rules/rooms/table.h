// The rules and messages of special rooms in play.
#pragma once

#include "base/rulebook.h"

namespace yendor::rooms {
#define YD_TABLE "rules/rooms/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::rooms
