// How a priest stands with his temple and with the hero.
#pragma once

#include "state/game.h"

namespace yendor::temple {

// Null if he has none on this level, or has renounced it.
const Room* TempleOf(const Level& level, const Monster& priest);
// Null if it has none alive.
Monster* PriestOf(Level& level, const Room& temple);

bool InTempleOf(const Level& level, const Monster& priest, Point at);
// Whether his altar stands, with his alignment.
bool IsIntact(const Level& level, const Monster& priest);

inline bool Tends(const Level& level, const Monster& priest) {
  return InTempleOf(level, priest, priest.at);
}

inline bool IsCoaligned(const Hero& hero, const Monster& priest) {
  return hero.alignment == priest.alignment;
}

// Whether the hero's record is low enough for a temple to tell.
inline bool HasSinned(const Hero& hero) {
  constexpr int kLowestForgivenRecord = -5;
  return hero.record < kLowestForgivenRecord;
}

}  // namespace yendor::temple
