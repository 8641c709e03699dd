// Coming to be on a square, by any route.
#pragma once

#include "world/turn.h"

namespace yendor::movement {

enum class Route : uint8_t { kOnFoot, kByTeleport };

// Moves the hero to a square with no monster on it, tells the families, and applies its water, lava
// or trap. The game may be over afterwards.
void EnterSquare(Turn& turn, const Rule& rule, Point to, Route route);

// Moves a hero who is in water or lava to the nearest land, and leaves any other alone. The game
// may be over afterwards.
void PutAshore(Turn& turn, const Rule& rule, Route route);

// Applies the hero's square again, after it or the hero has changed: levitation ended, say.
void SettleHero(Turn& turn);

// For a hero in water or lava, who may since have lost whatever made that safe. Gear goes in too
// many ways for each to check, so the scheduler does.
void KeepAfloat(Turn& turn);

// As Status::kSinking runs out.
void SinkInLava(Turn& turn);

// Applies a monster's square to it: water, lava or a trap. Afterwards, check `monster.gone`.
void SettleMonster(Turn& turn, Monster& monster);

// Applies the terrain to items that have come to lie on a square: water wets them, lava burns them.
void SettleItems(Turn& turn, Point at);

}  // namespace yendor::movement
