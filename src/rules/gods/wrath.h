// What an angry god can do, shared by prayer and the Astral altars.
#pragma once

#include "world/turn.h"

namespace yendor::gods {

// "Tyr", by the hero's role; or "Moloch".
const char* GodName(const Game& game, Alignment alignment);

// Each of `count` different random carried items loses its blessing or, if it has none, is cursed.
void CurseItems(Turn& turn, const Rule& rule, int count);

// One hostile minion of that god appears beside the hero, as base.minion says.
void SendMinion(Turn& turn, const Rule& rule, Alignment god);

// Puts on the ball and chain of base.chained, or takes it off a hero who has one.
void Chain(Turn& turn);
void Unchain(Turn& turn);

}  // namespace yendor::gods
