// The pack, the pile underfoot and the monsters, observed into the caller's arrays. Each function
// fills as many entries as fit, returns how many there are in all, and allocates nothing.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "state/game.h"
#include "view/viewpoint.h"

namespace yendor::view {

// The bits of ItemEntry::flags. These numbers are public: only append.
YD_ENUM(ItemFlag, kWorn, kLit, kRecognized, kIdentified, kUncursed, kBlessed, kCursed,
        kUnpaid)  // It belongs to a shop, or something inside it does.

// For its text, pass ItemNamed(game, object) to AppendItemName.
struct ItemEntry {
  uint32_t object = 0;  // How an action names it: its letter, or its position underfoot.
  int32_t count = 0;
  Glyph glyph = kNoGlyph;
  ItemClass item_class = ItemClass::kNone;
  uint32_t flags = 0;

  bool Is(ItemFlag flag) const { return ((flags >> IndexOf(flag)) & 1U) != 0; }
  bool operator==(const ItemEntry&) const = default;
};

// Visits the pack from a to z and then from A to Z.
template <class Visitor>
void ForEachByLetter(const Game& game, Visitor visit) {
  // NOLINTNEXTLINE(*-member-init): only the entries that `ranks` marks are read.
  std::array<const Item*, kPackLetters> by_rank;
  uint64_t ranks = 0;
  for (const Item& item : game.hero.pack) {
    if (item.place.holder != Holder::kHero) continue;
    const int rank = item.letter >= 'a' ? item.letter - 'a' : item.letter - 'A' + kPackLetters / 2;
    by_rank[rank] = &item;
    ranks |= uint64_t{1} << rank;
  }
  for (; ranks != 0; ranks &= ranks - 1) visit(*by_rank[std::countr_zero(ranks)]);
}

// In that order, so at most kPackLetters. The purse is one of the stats.
size_t ObserveInventory(const Game& game, Viewpoint viewpoint, std::span<ItemEntry> out);
// From the top of the pile.
size_t ObserveUnderfoot(const Game& game, Viewpoint viewpoint, std::span<ItemEntry> out);

struct MonsterEntry {
  uint32_t id = 0;  // As in the same viewpoint's events.
  Point at;
  Species species = Species::kNone;
  TextId name = TextId::kNone;
  Glyph glyph = kNoGlyph;
  Attitude attitude = Attitude::kHostile;
  int32_t hp = 0;  // Both are 0 in the hero's view.
  int32_t max_hp = 0;

  bool operator==(const MonsterEntry&) const = default;
};

// In order of id. The hero's view has those that are sensed now.
size_t ObserveMonsters(const Game& game, Viewpoint viewpoint, std::span<MonsterEntry> out);

}  // namespace yendor::view
