// The words that content files and the engine share.
#pragma once

#include "base/enum.h"

namespace yendor {

YD_ENUM(Alignment, kNone, kLawful, kNeutral, kChaotic, kMoloch)
YD_ENUM(Attribute, kStrength, kIntelligence, kWisdom, kDexterity, kConstitution, kCharisma)
YD_ENUM(Buc, kUncursed, kBlessed, kCursed)

// The sixteen terminal colours, in their usual order.
YD_ENUM(Color, kBlack, kRed, kGreen, kBrown, kBlue, kMagenta, kCyan, kGray, kDarkGray, kOrange,
        kBrightGreen, kYellow, kBrightBlue, kBrightMagenta, kBrightCyan, kWhite)

// What a creature has by nature, or an item confers.
YD_ENUM(Property, kFireResistance, kColdResistance, kShockResistance, kSleepResistance,
        kPoisonResistance, kDisintegrationResistance, kStoneResistance, kMagicResistance,
        kReflection, kTelepathy, kFast, kVeryFast, kRegeneration, kLevitation, kWaterWalking,
        kMagicalBreathing, kTeleportControl, kConflict, kLifeSaving, kStrangulation, kBlindness,
        kLuck, kHalfSpellDamage, kHalfPhysicalDamage, kAcidResistance, kTeleportitis)

// The hero's conditions that count down in turns. These numbers are public: only append.
YD_ENUM(Status, kBlind, kConfused, kStunned, kAsleep, kParalysed, kFainted, kPraying, kStrangled,
        kMute, kStoning, kSick, kSinking, kTrapped, kSwallowed, kLevitating, kClairvoyant)

// These numbers are part of the glyphs: only append.
YD_ENUM(Terrain, kRock, kVerticalWall, kHorizontalWall, kFloor, kCorridor, kDoorway, kOpenDoor,
        kClosedDoor, kLockedDoor, kSecretDoor, kSecretCorridor, kUpStair, kDownStair, kAltar,
        kFountain, kThrone, kWater, kLava, kAir, kCloud, kRaisedDrawbridge, kLoweredDrawbridge,
        kIce, kSand, kRedFloor, kGreenFloor, kBlueFloor, kYellowFloor, kFlame, kFrost, kTree,
        kGlass, kBars, kGraniteStatue, kStoneWall, kMetalWall, kCrystalWall)

// These numbers are part of the glyphs: only append.
YD_ENUM(TrapKind, kArrowTrap, kDartTrap, kRockTrap, kPit, kSpikedPit, kBearTrap, kTrapdoor, kHole,
        kTeleportTrap, kLevelTeleportTrap, kSleepGasTrap, kLandMine, kFireTrap, kMagicPortal,
        kVibratingSquare, kWeb, kRollingBoulderTrap, kStatueTrap, kRustTrap, kAntiMagicTrap)

// What a monster does in place of what its nature and attitude would have it do.
YD_ENUM(Stance, kFree,
        kWaiting,   // Nothing, until it sees the hero or is disturbed.
        kPosted,    // It keeps to its post, unless it has someone to fight.
        kMarching,  // It makes for its post, whatever happens, and is posted there.
        kHunting,   // It fights its quarry, until that is gone.
        kInert)     // Nothing, even if it is struck.

YD_ENUM(RoomKind, kOrdinary, kVault, kTemple, kShop, kThrone, kZoo, kBeehive, kGraveyard, kBarracks,
        kSwamp)

// What a shop deals in.
YD_ENUM(Trade, kNone, kGeneral, kArmor, kScroll, kPotion, kWeapon, kFood, kRing, kWand, kTool,
        kBook, kCandle)

YD_ENUM(Branch, kMain, kMines, kQuest, kGehennom, kVlad, kLudios, kPlanes, kHideout)

YD_ENUM(Special, kNone, kOracle, kBigroom, kRogue, kMedusa, kCastle, kMinetown, kMinesend,
        kQuestHome, kQuestLocate, kQuestGoal, kLudios, kValley, kAsmodeus, kJuiblex, kBaalzebub,
        kOrcus, kWizardTop, kWizardMiddle, kWizardBottom, kFakePortal, kFakeAmulet, kVladBottom,
        kVladMiddle, kVladTop, kInvocation, kSanctum, kEarth, kAir, kFire, kWater, kAstral,
        kHideout)

// How the hero stands with the Quest's leader. These numbers are public: only append.
YD_ENUM(QuestStage, kUncalled, kSummoned, kAdmitted, kCompleted, kBanished)

inline constexpr std::array kThreeAlignments{Alignment::kLawful, Alignment::kNeutral,
                                             Alignment::kChaotic};

inline constexpr EnumSet<Terrain> kWalls{Terrain::kVerticalWall, Terrain::kHorizontalWall};
inline constexpr EnumSet<Terrain> kShutDoors{Terrain::kClosedDoor, Terrain::kLockedDoor};
inline constexpr EnumSet<Terrain> kLiquids{Terrain::kWater, Terrain::kLava};
inline constexpr EnumSet<Terrain> kSky{Terrain::kAir, Terrain::kCloud};
inline constexpr EnumSet<Terrain> kAnyDoor{Terrain::kDoorway, Terrain::kOpenDoor,
                                           Terrain::kClosedDoor, Terrain::kLockedDoor,
                                           Terrain::kSecretDoor};
// These differ only in their looks.
inline constexpr EnumSet<Terrain> kFloors{
    Terrain::kFloor,      Terrain::kIce,       Terrain::kSand,       Terrain::kRedFloor,
    Terrain::kGreenFloor, Terrain::kBlueFloor, Terrain::kYellowFloor};
// These last only a few turns, and hurt.
inline constexpr EnumSet<Terrain> kFumes{Terrain::kFlame, Terrain::kFrost};
inline constexpr EnumSet<Terrain> kOtherWalls{Terrain::kTree, Terrain::kStoneWall,
                                              Terrain::kMetalWall, Terrain::kCrystalWall};
// Solid, but for sight.
inline constexpr EnumSet<Terrain> kScreens{Terrain::kGlass, Terrain::kBars,
                                           Terrain::kGraniteStatue};
// Only a level's own map has these.
inline constexpr EnumSet<Terrain> kFixtures{Terrain::kUpStair, Terrain::kDownStair,
                                            Terrain::kRaisedDrawbridge,
                                            Terrain::kLoweredDrawbridge};
// What can be stood on. Nothing falls on the Planes, so that includes their air.
inline constexpr EnumSet<Terrain> kGround =
    kFloors | kFumes | kSky |
    EnumSet<Terrain>{Terrain::kCorridor, Terrain::kDoorway,   Terrain::kOpenDoor,
                     Terrain::kUpStair,  Terrain::kDownStair, Terrain::kAltar,
                     Terrain::kFountain, Terrain::kThrone,    Terrain::kLoweredDrawbridge};

// Stops walkers, missiles and rays.
constexpr bool IsSolid(Terrain terrain) { return !kGround.Has(terrain) && !kLiquids.Has(terrain); }
constexpr bool IsTransparent(Terrain terrain) {
  return (!IsSolid(terrain) && terrain != Terrain::kCloud) || kScreens.Has(terrain);
}

}  // namespace yendor
