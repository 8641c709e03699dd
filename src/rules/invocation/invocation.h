// The Candelabrum, the Bell and the Book: everything by which the rest of the game reaches this
// family.
#pragma once

#include "world/turn.h"

namespace yendor::invocation {

// As the hero steps on the vibrating square.
void NoticeSquare(Turn& turn);

// For candles applied while the Candelabrum is carried.
Outcome AttachCandles(Turn& turn, Item& candles, Item& candelabrum);
Outcome ApplyCandelabrum(Turn& turn, Item& candelabrum);
// Burns so many turns of a lit Candelabrum's fuel, wherever it is.
void BurnCandelabrum(Turn& turn, Item& candelabrum, int turns);
// Puts its flame out, as water does.
void SnuffCandelabrum(Turn& turn, Item& candelabrum);

Outcome RingBell(Turn& turn, Item& bell);
// `buc` is the scroll's.
void ChargeBell(Turn& turn, Item& bell, Buc buc);

// Starts the occupation, or refuses a hero who is blind or confused.
Outcome StartReading(Turn& turn, Item& book);
void FinishReading(Turn& turn, const Occupation& reading);

}  // namespace yendor::invocation
