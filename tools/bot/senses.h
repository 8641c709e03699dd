// The hero's view after the latest step.
#pragma once

#include <compare>
#include <span>
#include <string_view>
#include <vector>

#include "bot/lore.h"
#include "bot/squares.h"

namespace yendor::bot {

struct LevelId {
  Branch branch = Branch::kMain;
  int depth = 0;

  auto operator<=>(const LevelId&) const = default;
};

struct Item {
  uint32_t object = 0;
  int count = 0;
  int16_t glyph = 0;
  ItemClass item_class = ItemClass::kNone;
  uint32_t flags = 0;
  int enchantment = 0;
  int candles = 0;
  std::string_view kind;  // Empty until it is recognized.
  std::string_view look;
  std::string_view species;
  ItemKind lore;

  bool Is(ItemFlag flag) const { return ((flags >> static_cast<int>(flag)) & 1) != 0; }
  bool worn() const { return Is(ItemFlag::kWorn); }
  bool blessing_known() const {
    return Is(ItemFlag::kUncursed) || Is(ItemFlag::kBlessed) || Is(ItemFlag::kCursed);
  }
  int weight() const { return lore.weight * count; }
};

struct Creature {
  uint32_t id = 0;
  Square at = kNowhere;
  Attitude attitude = Attitude::kHostile;
  const Species* species = nullptr;

  bool hostile() const { return attitude == Attitude::kHostile; }
};

// The first element that passes the test; null if none does.
template <class Element, class Test>
const Element* FindIn(const std::vector<Element>& elements, Test test) {
  const auto found = std::ranges::find_if(elements, test);
  return found == elements.end() ? nullptr : &*found;
}

// Every step changes it, so no pointer into it outlasts an action.
class Senses {
 public:
  void Observe(const Lore& lore, yd_game* game, bool items_may_differ);

  int stat(int index) const { return stats_[index]; }
  Square at() const { return SquareAt(stat(YD_STAT_X), stat(YD_STAT_Y)); }
  LevelId level() const { return {static_cast<Branch>(stat(YD_STAT_BRANCH)), stat(YD_STAT_DEPTH)}; }
  int turn() const { return stat(YD_STAT_TURN); }
  Hunger hunger() const { return static_cast<Hunger>(stat(YD_STAT_HUNGER)); }
  int health_percent() const { return 100 * stat(YD_STAT_HP) / stat(YD_STAT_MAX_HP); }
  bool Is(Condition condition) const {
    return ((stat(YD_STAT_CONDITIONS) >> static_cast<int>(condition)) & 1) != 0;
  }
  bool reaches_floor() const { return !Is(Condition::kLevitating) && !Is(Condition::kSwallowed); }

  // Whether the latest step had an event with this key.
  bool Heard(std::string_view key) const;
  // Each of these is null if there is none.
  const Item* Carried(std::string_view kind) const;
  const Item* Lettered(uint32_t object) const;
  const Item* Worn(Slot slot) const;
  const Creature* CreatureAt(Square square) const;
  const Creature* HostileWithin(int distance) const;

  Map<int16_t> terrain{};
  Map<int16_t> items{};
  Map<uint8_t> in_sight{};
  std::vector<Item> pack;
  std::vector<Item> underfoot;
  std::vector<Creature> creatures;
  std::vector<yd_event> events;

 private:
  std::array<int32_t, YD_STAT_OWED + 1> stats_{};
};

}  // namespace yendor::bot
