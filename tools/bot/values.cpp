// What things are, and what they are worth to the hero.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kMostRations = 4;
constexpr int kEnoughGold = 1500;
constexpr int kMostDaggers = 4;
constexpr int kMostHorns = 3;

// How many such things the hero has, not counting this one or any after it in the pack.
template <class Test>
int CountBefore(const Mind& mind, const Item& item, Test test) {
  int count = 0;
  for (const Item& other : mind.senses.pack) {
    if (other.object == item.object) break;
    if (test(other)) count += other.count;
  }
  return count;
}

int CountOfKindBefore(const Mind& mind, const Item& item) {
  return CountBefore(mind, item, [&](const Item& other) { return other.kind == item.kind; });
}

bool IsFineWeapon(const Item& item) {
  return item.lore.slot == Slot::kWeapon && item.enchantment >= 5;
}

// One of each is enough.
bool IsChosenTool(const Mind& mind, const Item& item) {
  if (item.object == mind.memory.bag) return true;
  for (const auto is_tool : {IsPick, IsKey, IsBag}) {
    if (is_tool(item)) return !IsOnAstral(mind) && CountBefore(mind, item, is_tool) == 0;
  }
  return false;
}

bool IsVital(const Mind& mind, const Item& item) {
  if (item.kind == "amulet_of_yendor") {
    // Anywhere else it is an imitation.
    const Memory& memory = mind.memory;
    return memory.amulet_level.has_value() || mind.senses.level() == memory.sanctum;
  }
  if (IsRelic(item)) return !mind.memory.sanctum;
  const auto is_this = [&](const auto& wished) { return wished.second == item.object; };
  if (item.kind == "wand_of_wishing" || std::ranges::any_of(mind.memory.wished_wands, is_this))
    return true;
  if (IsLevitationRing(item) || IsFineWeapon(item)) return true;
  if (item.item_class == ItemClass::kCoin)
    return mind.senses.stat(YD_STAT_GOLD) < kEnoughGold && !IsEscorted(mind);
  const bool is_new = IsUntried(mind, item);
  // One of them may be a ring of levitation, or a wand of wishing.
  if (is_new && (item.item_class == ItemClass::kRing || item.item_class == ItemClass::kWand))
    return mind.assisted();
  if (IsChosenTool(mind, item)) return true;
  if (IsCandle(item)) return !mind.memory.sanctum && CountBefore(mind, item, IsCandle) < kSockets;
  // Holy water is left for the hero in a pair. A lone bottle is seldom holy, and weighs as much.
  const bool is_stray_water = item.kind == "potion_of_water" && item.count == 1 &&
                              !item.blessing_known() && item.object >= YD_OBJECT_UNDERFOOT;
  return IsRemedy(item) && mind.assisted() && !is_stray_water;
}

bool IsUseful(const Mind& mind, const Item& item) {
  if (IsUpgrade(mind, item)) return true;
  if (item.kind == "food_ration") return CountOfKindBefore(mind, item) < kMostRations;
  if (IsHorn(item)) return CountOfKindBefore(mind, item) < kMostHorns;
  if (item.item_class == ItemClass::kFood) return item.kind != "corpse";
  if (IsAmong(item.kind, "scroll_of_genocide scroll_of_charging")) return true;
  const bool is_new = IsUntried(mind, item);
  if (is_new && (item.item_class == ItemClass::kRing || item.item_class == ItemClass::kScroll ||
                 item.item_class == ItemClass::kWand)) {
    return true;
  }
  if (mind.assisted()) return false;
  if (IsMissile(item)) return item.kind == "dart" || CountOfKindBefore(mind, item) < kMostDaggers;
  if (IsAttackWand(item)) return !mind.memory.tried_looks.contains(item.glyph);
  return (is_new && item.item_class == ItemClass::kPotion) ||
         IsAmong(item.kind,
                 "potion_of_healing potion_of_extra_healing potion_of_gain_level "
                 "potion_of_gain_ability scroll_of_teleportation scroll_of_magic_mapping "
                 "scroll_of_identify scroll_of_enchant_weapon scroll_of_enchant_armor");
}

// Whether it has played its part, and may go if the load is too great.
bool IsSpent(const Mind& mind, const Item& item) {
  if (!mind.memory.sanctum || item.object >= YD_OBJECT_UNDERFOOT) return false;

  const bool is_suit = item.lore.slot == Slot::kSuit && !item.Is(ItemFlag::kCursed);
  return IsRelic(item) || (IsOnAstral(mind) && (IsPick(item) || is_suit));
}

// A curse falls on a stack at random, so every light trifle shields the rest.
bool IsBallast(const Item& item) {
  return item.item_class == ItemClass::kRing || item.item_class == ItemClass::kWand ||
         item.item_class == ItemClass::kScroll || item.look.ends_with(" gem") || IsKey(item) ||
         IsCandle(item) || IsAmong(item.kind, "dart arrow lamp blindfold tinning_kit crystal_ball");
}

}  // namespace

bool IsRelic(const Item& item) {
  return IsAmong(item.kind, "bell_of_opening candelabrum book_of_the_dead");
}
bool IsWornRing(const Item& item) { return item.worn() && item.item_class == ItemClass::kRing; }
bool IsPick(const Item& item) { return item.kind == "pick_axe"; }
bool IsKey(const Item& item) { return IsAmong(item.kind, "key lock_pick credit_card"); }
bool IsBag(const Item& item) { return item.kind == "sack" || item.kind == "bag_of_holding"; }
bool IsCandle(const Item& item) { return item.kind.ends_with("_candle"); }
bool IsHorn(const Item& item) { return item.kind == "unicorn_horn" && !item.Is(ItemFlag::kCursed); }
bool IsMissile(const Item& item) { return item.kind == "dart" || item.kind == "dagger"; }
bool IsLevitationRing(const Item& item) { return item.kind == "ring_of_levitation"; }

bool IsSoundLevitationRing(const Item& item) {
  return IsLevitationRing(item) && !item.Is(ItemFlag::kCursed);
}

bool IsAttackWand(const Item& item) {
  return item.item_class == ItemClass::kWand &&
         IsAmong(item.kind,
                 "wand_of_striking wand_of_missile wand_of_fire wand_of_cold "
                 "wand_of_sleep wand_of_death");
}

bool IsRemedy(const Item& item) {
  if (item.Is(ItemFlag::kCursed)) return false;
  return item.kind == "scroll_of_remove_curse" ||
         (item.kind == "potion_of_water" && !item.Is(ItemFlag::kUncursed));
}

int MeritOf(const Item& item) {
  return item.lore.merit + item.enchantment * (item.lore.slot == Slot::kWeapon ? 2 : 1);
}

bool IsUntried(const Mind& mind, const Item& item) {
  return item.kind.empty() && !mind.memory.tried_looks.contains(item.glyph);
}

int CandlesWanted(const Mind& mind) {
  int candles = 0;
  for (const Item& item : mind.senses.pack) candles += IsCandle(item) ? item.count : item.candles;
  return std::max(kSockets - candles, 0);
}

bool IsUpgrade(const Mind& mind, const Item& item) {
  const Slot slot = item.lore.slot;
  // A far better weapon is worth being stuck with.
  if (slot == Slot::kNone || item.worn() || (item.Is(ItemFlag::kCursed) && !IsFineWeapon(item)))
    return false;
  const Senses& senses = mind.senses;
  if (item.kind == "two_handed_sword" && senses.Worn(Slot::kShield) != nullptr) return false;
  const Item* weapon = senses.Worn(Slot::kWeapon);
  if (slot == Slot::kShield && weapon != nullptr && weapon->kind == "two_handed_sword")
    return false;
  const Item* old = senses.Worn(slot);
  if (old == nullptr) return true;
  // What an assisted hero is given has virtues that no number shows.
  if (mind.assisted() && slot != Slot::kWeapon) return false;
  return !old->Is(ItemFlag::kCursed) && MeritOf(item) > MeritOf(*old);
}

Worth WorthOf(const Mind& mind, const Item& item) {
  if (IsSpent(mind, item)) return Worth::kBallast;
  if (item.worn() || IsVital(mind, item)) return Worth::kVital;
  if (mind.memory.sanctum && item.object >= YD_OBJECT_UNDERFOOT && item.kind != "food_ration")
    return Worth::kNothing;
  if (IsUseful(mind, item)) return Worth::kUseful;
  return mind.assisted() && IsBallast(item) ? Worth::kBallast : Worth::kNothing;
}

}  // namespace yendor::bot
