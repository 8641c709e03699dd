// The base rules that every family leans on, and the messages of world/'s own changes.
#pragma once

#include "base/rulebook.h"

namespace yendor::world {
#define YD_TABLE "world/table.def"
#include "base/declare_table.inc"
}  // namespace yendor::world
