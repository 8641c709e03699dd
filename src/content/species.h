// Kinds of monster.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/dice.h"
#include "content/item_type.h"
#include "content/vocabulary.h"

namespace yendor {

// An index into Content::species. Those that the rules name come first; content supplies them and
// numbers the rest after them. Never stored: files hold the name.
#define YD_NAMED_SPECIES                                                                          \
  kNone, kGuard, kCroesus, kPriest, kHighPriest, kWatchman, kWatchCaptain, kShopkeeper, kAngel,   \
      kBarbedDevil, kEarthElemental, kAirElemental, kFireElemental, kWaterElemental, kDeath,      \
      kFamine, kPestilence, kGhost, kWraith, kVampire, kHumanMummy, kHumanZombie, kMasterLich,    \
      kWizardOfYendor, kMedusa, kVlad, kJuiblex, kPurpleWorm, kLizard, kSnake, kHuman, kMinotaur, \
      kGnome, kGnomeLord, kDwarf, kHobbit, kKobold, kHobgoblin, kHillOrc, kPlainsCentaur, kOgre,  \
      kTroll, kFireGiant, kRedDragon, kGnomeKing, kDwarfKing, kOgreKing, kElvenking, kKillerBee,  \
      kQueenBee, kSoldier, kSergeant, kLieutenant, kCaptain, kGiantEel, kShrieker, kOracle
enum class Species : uint16_t { YD_NAMED_SPECIES };

YD_ENUM(Trait, kUnique, kProperName,  // Called "Medusa", not "the Medusa".
        kNeverRandom, kGehennomOnly, kGroups,
        kPeaceful,           // Until attacked.
        kSometimesPeaceful,  // Toward half the heroes of its alignment.
        kHuman, kUndead, kDemon, kRider, kBoss, kQuestLeader, kQuestNemesis, kCovetous, kHands,
        kMindless, kLarge, kHeadless, kFlies, kSwims, kAquatic, kPassesWalls, kNoCorpse,
        kNoGenocide,
        kRevives,    // Its corpse rises again, as a troll's does.
        kPetrifies,  // Its flesh turns others to stone.
        kDemonLord,  // Asks a toll of the hero.
        kVenal,      // A demon lord who does so under either ruleset.
        kShrieks, kPlant, kSlime, kOrcish,
        kRooted,    // It acts, but never leaves its square.
        kScenery,   // Killing it earns and costs nothing.
        kSpins,     // No web holds it.
        kDevours,   // It eats the items that it comes upon.
        kEnrages,   // It drives the monsters that it sees berserk.
        kDeflects,  // No missile harms it, unless that is enchanted.
        kMade)      // A golem or the like, which was never alive.

YD_ENUM(AttackStyle, kStrike, kWeapon, kTouch, kBreath, kGaze, kSpit, kEngulf, kWrap, kSpell,
        kMissile, kPassive, kHurl)

YD_ENUM(Harm, kPhysical, kFire, kCold, kShock, kSleep, kMagic, kPoison, kDrain, kStone, kSickness,
        kDeath, kFamine, kIntelligence, kParalysis, kStun, kStealAmulet, kAcid, kTheft)

struct Attack {
  AttackStyle style = AttackStyle::kStrike;
  Harm harm = Harm::kPhysical;
  Dice damage;
};

struct SpeciesType {
  std::string name;                  // "high_priest"
  std::string title;                 // "high priest"
  std::vector<std::string> aliases;  // Other names that people type, normalized.
  int glyph = 0;      // Fixed in content, so that a trained agent outlives new monsters.
  char symbol = ' ';  // Also its class: 'V' is every vampire.
  Color color = Color::kGray;
  int level = 0;
  int speed = 0;
  int armor_class = 10;
  int difficulty = 0;  // Derived from the level, attacks and armor.
  Dice hit_dice;       // Replaces one d8 per level where given; "88d1" is a fixed 88.
  Alignment alignment = Alignment::kNone;
  std::vector<Attack> attacks;
  EnumSet<Trait> traits;
  EnumSet<Property> properties;
  EnumSet<Property> corpse_grants;
  ItemKind leaves = ItemKind::kNone;  // Dropped at death, as a unicorn's horn is.

  bool Is(Trait trait) const { return traits.Has(trait); }
};

}  // namespace yendor
