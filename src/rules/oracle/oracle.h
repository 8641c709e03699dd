// The Oracle, and the hints that she sells.
#pragma once

#include "world/turn.h"

namespace yendor::oracle {

// Each has its bit in Game::prophecies.
inline constexpr int kMajorHints = 14;

inline bool WillListen(const Monster& monster) {
  return monster.species == Species::kOracle && !monster.helpless();
}
void Chat(Turn& turn, Monster& oracle);
// To the offer of either kind of hint.
void AnswerOffer(Turn& turn, const Question& question, bool accepts);

}  // namespace yendor::oracle
