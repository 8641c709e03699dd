// Rule base.prayer.trouble: what a god will put right. For this folder's own files.
#pragma once

#include "world/turn.h"

namespace yendor::gods {

enum class Plight : uint8_t { kNone, kMinor, kMajor };

// That of the hero's worst trouble.
Plight PlightOf(const Game& game);

// Every major trouble or, if there is none, the first minor one.
void CureTroubles(Turn& turn);

}  // namespace yendor::gods
