// The part of items.h that decides what a new item is.
#include <array>

#include "world/items.h"
#include "world/table.h"

namespace yendor {
namespace {

struct ClassShare {
  ItemClass item_class;
  int percent;
};

constexpr std::array<ClassShare, 11> kClassShares{{{ItemClass::kWeapon, 10},
                                                   {ItemClass::kArmor, 10},
                                                   {ItemClass::kFood, 20},
                                                   {ItemClass::kTool, 8},
                                                   {ItemClass::kGem, 8},
                                                   {ItemClass::kPotion, 16},
                                                   {ItemClass::kScroll, 16},
                                                   {ItemClass::kBook, 4},
                                                   {ItemClass::kWand, 4},
                                                   {ItemClass::kRing, 3},
                                                   {ItemClass::kAmulet, 1}}};

ItemClass PickClass(Turn& turn) {
  int percentile = turn.Range(world::kWhichClass, 1, 100);
  for (const ClassShare& share : kClassShares) {
    percentile -= share.percent;
    if (percentile <= 0) return share.item_class;
  }
  return kClassShares.back().item_class;
}

int FrequencyOf(const ItemType& type) {
  return type.Is(ItemTrait::kNeverRandom) ? 0 : type.frequency;
}

// A rock if the class has nothing to give.
ItemKind PickKind(Turn& turn, ItemClass item_class) {
  const Content& content = turn.content();
  const std::vector<ItemKind>& kinds = content.kinds_by_class[item_class];
  int total = 0;
  for (const ItemKind kind : kinds) total += FrequencyOf(content[kind]);
  if (total == 0) return ItemKind::kRock;

  int rest = turn.Range(world::kWhichItem, 1, total);
  size_t index = 0;
  while ((rest -= FrequencyOf(content[kinds[index]])) > 0) ++index;
  return kinds[index];
}

Buc PickBuc(Turn& turn) {
  constexpr int kFaces = 10;
  const int face = turn.Range(world::kWhichBuc, 1, kFaces);
  if (face == 1) return Buc::kCursed;
  return face == kFaces ? Buc::kBlessed : Buc::kUncursed;
}

}  // namespace

Item NewItem(Turn& turn, ItemKind kind, int count) {
  const ItemType& type = turn.content()[kind];
  Item item{.kind = kind, .count = count, .fuel = static_cast<int16_t>(type.fuel)};
  item.charges = static_cast<int8_t>(
      type.least_charges < type.most_charges
          ? turn.Range(world::kNewCharges, type.least_charges, type.most_charges)
          : type.most_charges);
  if (kind == ItemKind::kCorpse) item.died_on = turn.now();
  if (kind == ItemKind::kBookOfTheDead) item.buc = Buc::kCursed;  // Rule invoke.book.
  return item;
}

Item RandomItem(Turn& turn, ItemClass item_class) {
  const ItemKind kind =
      PickKind(turn, item_class == ItemClass::kNone ? PickClass(turn) : item_class);
  Item item = NewItem(turn, kind);
  if (kind == ItemKind::kArrow || kind == ItemKind::kDart) {
    item.count = turn.Range(world::kStackSize, 6, 11);
  }
  item.buc = PickBuc(turn);
  return item;
}

}  // namespace yendor
