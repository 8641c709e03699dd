// Kinds of item.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/dice.h"
#include "content/vocabulary.h"

namespace yendor {

// An index into Content::items. Those that the rules name come first; content supplies them and
// numbers the rest after them. Never stored: files hold the name.
#define YD_NAMED_ITEMS                                                                             \
  kNone, kGold, kAmuletOfYendor, kFakeAmulet, kBellOfOpening, kCandelabrum, kBookOfTheDead, kBell, \
      kBlankPaper, kBlankScroll, kTallowCandle, kWaxCandle, kCorpse, kTin, kStatue, kBoulder,      \
      kRock, kArrow, kDart, kPotionOfWater, kPickAxe, kRingOfLevitation, kBox, kChest,             \
      kWandOfDigging, kRoyalJelly, kBow, kMace, kTwoHandedSword, kRingMail, kPlateMail,            \
      kFoodRation
enum class ItemKind : uint16_t { YD_NAMED_ITEMS };

// These numbers are public: only append.
YD_ENUM(ItemClass, kNone, kWeapon, kArmor, kRing, kAmulet, kTool, kFood, kPotion, kScroll, kBook,
        kWand, kCoin, kGem, kStone)

// Where an item is worn. A hero has room for two rings and one of everything else.
YD_ENUM(Slot, kNone, kWeapon, kSuit, kCloak, kHelmet, kGloves, kShield, kBoots, kRing, kAmulet,
        kEyes)

constexpr int RoomIn(Slot slot) { return slot == Slot::kRing ? 2 : 1; }

// What using an item does. A wand and a scroll may share an effect.
YD_ENUM(Effect, kNone, kHealing, kExtraHealing, kGainLevel, kGainAbility, kGainStrength,
        kLevitation, kBooze, kObjectDetection, kBlindness, kSleep, kWater, kIdentify,
        kEnchantWeapon, kEnchantArmor, kRemoveCurse, kTeleportation, kMagicMapping, kCharging,
        kGenocide, kCreateMonster, kDigging, kStriking, kOpening, kMissile, kFire, kCold, kDeath,
        kWishing, kLight, kUnlock, kTinning, kCure, kScrying, kChime)

YD_ENUM(ItemTrait, kStacks, kNeverRandom,
        kShuffled,  // Swaps looks with others of its class, by seed.
        kRelic,     // Needed to win: exists once and cannot be destroyed.
        kUncontainable, kArtifact, kQuestArtifact, kContainer, kLockable, kLightens, kCandle,
        kTwoHanded, kLauncher, kAmmunition, kThrown, kBeheads, kAffrontsDemons,
        kRusts,  // Made of iron.
        kGlass,
        kChaos,         // Each hit adds a d6 of some element.
        kWorksCarried)  // Confers its properties without being worn.

struct ItemType {
  std::string name;                  // "wand_of_digging"
  std::string title;                 // "wand of digging"
  std::vector<std::string> aliases;  // Other names that people type, normalized.
  std::string appearance;  // What it is called until identified; empty if it is always evident.
  int glyph = 0;           // Of its appearance. Fixed in content.
  char symbol = ' ';
  Color color = Color::kGray;
  ItemClass item_class = ItemClass::kNone;
  Slot slot = Slot::kNone;
  Effect effect = Effect::kNone;
  EnumSet<ItemTrait> traits;
  EnumSet<Property> properties;
  int weight = 0;
  int price = 0;
  int frequency = 0;  // Its share of the random items of its class.
  int armor = 0;
  int nutrition = 0;
  int fuel = 0;  // Turns of light when new.
  int light_radius = 0;
  int least_charges = 0;  // When new.
  int most_charges = 0;
  Dice dice;  // A weapon's or wand's damage, or a potion's strength.
  Dice extra_dice;
  ItemKind base = ItemKind::kNone;    // An artifact's plain form.
  ItemKind mimics = ItemKind::kNone;  // Looks the same as this until the very item is identified.

  bool Is(ItemTrait trait) const { return traits.Has(trait); }
};

}  // namespace yendor
