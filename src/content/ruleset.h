// A ruleset is options and content. It never changes, and any number of games share it.
#pragma once

#include <memory>

#include "base/enum.h"
#include "content/content.h"

namespace yendor {

YD_ENUM(Preset, kGuide, kNethack)

// Each place where the players' guide and the game disagree.
YD_ENUM(Option, kVaultLeave, kEscortStall, kTempleWrath, kMolochWrath, kAltarReveal, kWrongAltar,
        kFakeAmulet, kGuardianAngel, kRiderRot, kInvokeOrder, kInvokeFailure, kBonesMines,
        kBonesBranch, kBonesPile, kBonesCandles, kBonesStatue, kBonesElf, kBonesKiller,
        kOwnArtifact, kMainLength, kUpperDepths, kBranchLengths, kBigroomChance, kGehennomLayout,
        kLudiosDepth, kValleyBarrier, kVaultTrap, kThroneOdds, kZooOdds, kSwampDepth, kRoomLeaders,
        kGraveyardCorpses, kCellarPotions, kRoguePile, kRogueDrops, kQuestBan, kBribableDemons,
        kBribeCoaligned, kBookLocation)

struct Ruleset {
  EnumSet<Option> nethack_options;  // The rest follow the guide.
  std::shared_ptr<const Content> content;

  void Set(Option option, Preset preset) {
    preset == Preset::kNethack ? nethack_options.Add(option) : nethack_options.Remove(option);
  }
  void SetAll(Preset preset) {
    for (const Option option : AllOf<Option>()) Set(option, preset);
  }
};

}  // namespace yendor
