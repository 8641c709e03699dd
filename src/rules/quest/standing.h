// How the hero stands with the leader.
#pragma once

#include "world/turn.h"

namespace yendor::quest {

inline bool IsAdmitted(const Hero& hero) {
  return hero.quest == QuestStage::kAdmitted || hero.quest == QuestStage::kCompleted;
}

// Reports the new stage as the event's word.
void SetStage(Turn& turn, const Rule& rule, QuestStage stage);

}  // namespace yendor::quest
