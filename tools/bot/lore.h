// What any player may know before a game starts: the API's tables, and a little of the rules.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "yendor/yendor.h"

namespace yendor::bot {

// Terrain and traps, as far as they matter to a walker. Those before kFloor are solid.
enum class Tile : uint8_t {
  kRock,
  kWall,
  kDrawbridge,
  kSecretDoor,
  kSecretCorridor,
  kClosedDoor,
  kFloor,
  kPassage,
  kOpenDoor,
  kUpStair,
  kDownStair,
  kAltar,
  kVibratingSquare,
  kTrap,
  kTeleporter,
  kHole,
  kPortal,
  kLiquid
};

constexpr bool IsSolid(Tile tile) { return tile < Tile::kFloor; }
constexpr bool IsSafeGround(Tile tile) { return !IsSolid(tile) && tile < Tile::kTrap; }
constexpr bool NeedsLevitation(Tile tile) { return tile == Tile::kLiquid || tile == Tile::kHole; }
constexpr bool IsDoor(Tile tile) {
  return tile == Tile::kOpenDoor || tile == Tile::kClosedDoor || tile == Tile::kSecretDoor;
}

// The API never renumbers these, so they are in the order of its tables.
enum class Branch : uint8_t { kMain, kMines, kQuest, kGehennom, kVlad, kLudios, kPlanes, kHideout };
enum class Hunger : uint8_t { kSatiated, kFed, kHungry, kWeak, kFainting };
enum class Attitude : uint8_t { kHostile, kPeaceful, kTame };
enum class ItemFlag : uint8_t {
  kWorn,
  kLit,
  kRecognized,
  kIdentified,
  kUncursed,
  kBlessed,
  kCursed,
  kUnpaid
};
enum class ItemClass : uint8_t {
  kNone,
  kWeapon,
  kArmor,
  kRing,
  kAmulet,
  kTool,
  kFood,
  kPotion,
  kScroll,
  kBook,
  kWand,
  kCoin,
  kGem,
  kStone
};
enum class Condition : uint8_t {
  kBlind = 0,
  kConfused = 1,
  kStunned = 2,
  kStrangled = 7,
  kStoning = 9,
  kSick = 10,
  kSinking = 11,
  kTrapped = 12,
  kSwallowed = 13,
  kLevitating = 14
};

struct Species {
  std::string_view name;
  int level = 0;
  bool bears_relic = false;  // It has, or may steal, something that the route needs.
  bool leads_quest = false;
  bool casts_spells = false;
};

enum class Slot : uint8_t { kNone, kWeapon, kSuit, kCloak, kHelmet, kGloves, kShield, kBoots };

struct ItemKind {
  int weight = 0;
  Slot slot = Slot::kNone;  // kNone also for gear that the bot has no use for.
  int merit = 0;            // The armor that it gives, or the sides of its damage die.
};

// Whether `name` is one of the words in `names`.
bool IsAmong(std::string_view name, std::string_view names);

// It lasts no longer than `rules`, and any number of threads may share it.
class Lore {
 public:
  explicit Lore(const yd_rules* rules);

  Tile TileOf(int16_t glyph) const { return tiles_[glyph]; }
  std::string_view LookOf(int16_t glyph) const { return looks_[glyph]; }
  const Species& SpeciesOf(int16_t glyph) const { return species_[glyph]; }
  // Blank for a name that is no species.
  const Species& SpeciesNamed(std::string_view name) const;
  // An unrecognized item is judged by its class.
  ItemKind KindOf(std::string_view kind, ItemClass item_class) const;
  std::string_view TopicName(int topic) const { return topics_.at(topic); }
  std::string_view BranchName(Branch branch) const;
  int16_t boulder() const { return boulder_; }

 private:
  std::vector<Tile> tiles_;
  std::vector<std::string_view> looks_;
  std::vector<Species> species_;
  std::unordered_map<std::string_view, ItemKind> kinds_;
  std::vector<std::string_view> topics_;
  std::vector<std::string_view> branches_;
  int16_t boulder_ = YD_GLYPH_NONE;
};

}  // namespace yendor::bot
