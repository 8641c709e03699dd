// The numbers of the status line.
#pragma once

#include <cstdint>

#include "state/game.h"
#include "view/viewpoint.h"

namespace yendor::view {

// kBranch, kAlignment, kHunger, kBurden, kStatus, kPrompt and kQuest hold an enumerator's number.
// kConditions has a bit for each Status, whether a timer or gear causes it. kRecord to kNutrition
// are 0 in the hero's view. kOldGlyphs is 1 on the Rogue level. These numbers are public: only
// append.
YD_ENUM(Stat, kX, kY, kTurn, kDepth, kBranch, kHp, kMaxHp, kLevel, kExperience, kArmorClass, kGold,
        kScore, kStrength, kIntelligence, kWisdom, kDexterity, kConstitution, kCharisma, kAlignment,
        kHunger, kBurden, kConditions, kChained, kStatus, kPrompt, kRecord, kLuck, kAnger,
        kProtection, kPrayerTimeout, kNutrition, kOwed, kOldGlyphs, kQuest, kLevelNumber, kPiety)

using Stats = EnumArray<Stat, int32_t>;

Stats ObserveStats(const Game& game, Viewpoint viewpoint);

}  // namespace yendor::view
