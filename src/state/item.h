// One stack of things, and where it is.
#pragma once

#include "base/geometry.h"
#include "content/species.h"
#include "state/ids.h"

namespace yendor {

inline constexpr int kMostItems = 20'000;  // On one level, or carried.
inline constexpr int kLargestCount = 1'000'000'000;
inline constexpr int kDeepestNesting = 16;  // Of containers in containers.

YD_ENUM(Holder, kFloor, kHero, kMonster, kContainer, kBuried)

struct Place {
  Holder holder = Holder::kFloor;
  Point at;         // On the floor, or under it.
  uint32_t id = 0;  // Of the monster or container.

  static Place Floor(Point at) { return {.holder = Holder::kFloor, .at = at}; }
  static Place Under(Point at) { return {.holder = Holder::kBuried, .at = at}; }
  static Place Pack() { return {.holder = Holder::kHero}; }
  static Place With(MonsterId monster) {
    return {.holder = Holder::kMonster, .id = static_cast<uint32_t>(monster)};
  }
  static Place In(ItemId container) {
    return {.holder = Holder::kContainer, .id = static_cast<uint32_t>(container)};
  }

  bool operator==(const Place&) const = default;
  YD_FIELDS(Place, holder, at, id)
};

struct Item {
  ItemId id = ItemId::kNone;
  ItemKind kind = ItemKind::kNone;
  Species species = Species::kNone;  // Of a corpse, statue or tin.
  Place place;
  uint32_t lot = 0;  // Shared by stacks that the hero knows to be alike; 0 stands for its own id.
  int32_t count = 1;
  int32_t died_on = 0;  // The turn from which a corpse's age counts.
  int16_t fuel = 0;
  TextId name = TextId::kNone;
  TextId tag = TextId::kNone;  // A scenario's or a piece's name for it.
  uint8_t piece = 0;           // Whose tag it bears: 1 + an index into Level::pieces.
  Buc buc = Buc::kUncursed;
  int8_t enchantment = 0;
  int8_t charges = 0;
  int8_t recharges = 0;
  int8_t candles = 0;
  uint8_t letter = 0;    // In the hero's pack: a-z, A-Z.
  uint8_t shop = 0;      // The room number of the shop that owns it, while its keeper lives.
  bool worn = false;     // Or wielded.
  bool in_hand = false;  // Wielded, though made to be worn: the Amulet or a fake.
  bool lit = false;
  bool locked = false;
  bool diluted = false;
  bool inert = false;     // A corpse that will not rise.
  bool stirring = false;  // A Rider's corpse that is due to rise, as soon as there is room.
  bool known = false;  // This very item is identified: its charges, enchantment, and if it is fake.
  bool buc_known = false;
  bool gone = false;

  bool cursed() const { return buc == Buc::kCursed; }
  bool blessed() const { return buc == Buc::kBlessed; }
  // Where it is, if worn. Anything that has no place of its own on the body is wielded.
  Slot SlotAs(const ItemType& type) const {
    return in_hand || type.slot == Slot::kNone ? Slot::kWeapon : type.slot;
  }

  bool operator==(const Item&) const = default;
  YD_FIELDS(Item, id, kind, species, place, lot, count, died_on, fuel, name, tag, buc, enchantment,
            charges, recharges, candles, letter, shop, worn, lit, locked, diluted, inert, stirring,
            known, buc_known, in_hand, piece)
};

}  // namespace yendor
