// The options, each of which is either as under the preset `guide` or altered.
#pragma once

#include <optional>
#include <string_view>

#include "base/enum.h"

namespace yendor {

YD_ENUM(Preset, kGuide, kNethack, kExpanded)

// Each place where the players' guide and the game disagree, and then the switches.
YD_ENUM(Option, kVaultLeave, kEscortStall, kTempleWrath, kMolochWrath, kAltarReveal, kWrongAltar,
        kFakeAmulet, kGuardianAngel, kRiderRot, kInvokeOrder, kInvokeFailure, kBonesMines,
        kBonesBranch, kBonesPile, kBonesCandles, kBonesStatue, kBonesElf, kBonesKiller,
        kOwnArtifact, kMainLength, kUpperDepths, kBranchLengths, kBigroomChance, kGehennomLayout,
        kLudiosDepth, kValleyBarrier, kVaultTrap, kThroneOdds, kZooOdds, kSwampDepth, kRoomLeaders,
        kGraveyardCorpses, kCellarPotions, kRoguePile, kRogueDrops, kQuestBan, kBribableDemons,
        kBribeCoaligned, kBookLocation, kThemedRooms, kSetPieces, kGods, kHideout)

// These add to the classic dungeon. They are altered to `on`, and the others to `nethack`.
inline constexpr EnumSet<Option> kSwitches{Option::kThemedRooms, Option::kSetPieces, Option::kGods,
                                           Option::kHideout};

constexpr EnumSet<Option> AlteredBy(Preset preset) {
  EnumSet<Option> altered;
  for (const Option option : AllOf<Option>()) {
    if (preset == (kSwitches.Has(option) ? Preset::kExpanded : Preset::kNethack))
      altered.Add(option);
  }
  return altered;
}

constexpr const char* NameOfSetting(Option option, bool altered) {
  if (kSwitches.Has(option)) return altered ? "on" : "off";
  return altered ? "nethack" : "guide";
}

// Whether each option is altered, for those that someone has set.
using OptionSettings = EnumArray<Option, std::optional<bool>>;

constexpr EnumSet<Option> WithSettings(EnumSet<Option> altered, const OptionSettings& settings) {
  for (const Option option : AllOf<Option>()) {
    if (const std::optional<bool> setting = settings[option]) {
      *setting ? altered.Add(option) : altered.Remove(option);
    }
  }
  return altered;
}

}  // namespace yendor
