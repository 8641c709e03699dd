// The traps that only content places.
#pragma once

#include "world/turn.h"

namespace yendor::movement {

inline constexpr EnumSet<TrapKind> kSnares{TrapKind::kWeb, TrapKind::kRollingBoulderTrap,
                                           TrapKind::kStatueTrap, TrapKind::kRustTrap,
                                           TrapKind::kAntiMagicTrap};

// Whether this creature sets it off at all.
bool IsCaughtBy(const Game& game, Who victim, TrapKind snare);
// After the springing has been reported.
void Ensnare(Turn& turn, Who victim, const Trap& trap);

}  // namespace yendor::movement
