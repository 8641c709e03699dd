#include "world/item_lookup.h"

#include <algorithm>

#include "state/action.h"

namespace yendor {
namespace {

constexpr int kCoinsPerWeight = 100;

template <class Predicate>
const Item* FindIn(const Pool<Item>& items, Predicate matches) {
  const auto found = std::ranges::find_if(items, matches);
  return found == items.end() ? nullptr : &*found;
}

const Item* FindById(const Pool<Item>& items, ItemId id) {
  return FindIn(items, [id](const Item& item) { return item.id == id; });
}

// Counting from 0 at the top.
const Item* ItemInPile(const Game& game, Point at, uint32_t position) {
  if (!game.caches.littered.Has(at)) return nullptr;
  const Pool<Item>& items = game.level.items;
  for (size_t slot = items.slots(); slot-- > 0;) {
    const Item& item = items[slot];
    if (!item.gone && item.place == Place::Floor(at) && position-- == 0) return &item;
  }
  return nullptr;
}

// Rule base.containers: a bag of holding.
int64_t Lightened(int64_t weight, Buc buc) {
  if (buc == Buc::kCursed) return weight * 2;
  return weight / (buc == Buc::kBlessed ? 4 : 2);
}

}  // namespace

const Item* FindItem(const Game& game, ItemId id) {
  const Item* carried = FindById(game.hero.pack, id);
  return carried != nullptr ? carried : FindById(game.level.items, id);
}

const Item* FindCarried(const Game& game, ItemKind kind) {
  return FindIn(game.hero.pack, [kind](const Item& item) {
    return item.kind == kind && item.place.holder == Holder::kHero;
  });
}

const Item* FindWorn(const Game& game, Slot slot) {
  return FindIn(game.hero.pack, [&](const Item& item) {
    return item.worn && item.SlotAs(game.TypeOf(item)) == slot;
  });
}

const Item* TopItemAt(const Game& game, Point at) {
  if (!game.caches.boulders.Has(at)) return ItemInPile(game, at, 0);
  return FindIn(game.level.items, [at](const Item& item) {
    return item.kind == ItemKind::kBoulder && item.place == Place::Floor(at);
  });
}

const Item* ItemNamed(const Game& game, uint32_t object) {
  if (object >= kFirstUnderfoot) {
    if (game.hero.Is(Status::kSwallowed)) return nullptr;
    return ItemInPile(game, game.hero.at, object - kFirstUnderfoot);
  }
  if (object == 0) return nullptr;
  return FindIn(game.hero.pack, [object](const Item& item) { return item.letter == object; });
}

bool IsCarried(const Game& game, Place place) {
  if (place.holder != Holder::kContainer) return place.holder == Holder::kHero;
  return FindById(game.hero.pack, ItemId{place.id}) != nullptr;
}

Point SquareOf(const Game& game, const Item& item) {
  switch (item.place.holder) {
    case Holder::kFloor:
    case Holder::kBuried:
      return item.place.at;
    case Holder::kHero:
      return game.hero.at;
    case Holder::kMonster: {
      const Monster* holder = game.level.FindMonster(MonsterId{item.place.id});
      return holder != nullptr ? holder->at : kNowhere;
    }
    case Holder::kContainer: {
      const Item* container = FindItem(game, ItemId{item.place.id});
      return container != nullptr ? SquareOf(game, *container) : kNowhere;
    }
  }
  return kNowhere;
}

int CountItemsIn(const Game& game, Place place) {
  int count = 0;
  ForEachItemIn(game, place, [&count](const Item& /*item*/) { ++count; });
  return count;
}

bool CanHoldItems(const Game& game, const Item& item) {
  return item.kind == ItemKind::kStatue || game.TypeOf(item).Is(ItemTrait::kContainer);
}

int WeightOf(const Game& game, const Item& item) {
  if (item.kind == ItemKind::kGold) return item.count / kCoinsPerWeight;
  const ItemType& type = game.TypeOf(item);
  int64_t contents = 0;
  if (CanHoldItems(game, item)) {
    ForEachItemIn(game, Place::In(item.id),
                  [&](const Item& inner) { contents += WeightOf(game, inner); });
  }
  if (type.Is(ItemTrait::kLightens)) contents = Lightened(contents, item.buc);
  return static_cast<int>(
      std::min<int64_t>(int64_t{type.weight} * item.count + contents, kLargestStat));
}

bool IsRecognized(const Game& game, const Item& item) {
  const ItemType& type = game.TypeOf(item);
  if (item.known) return true;
  // Knowing one Amulet says nothing about the next, which may be a fake.
  if (type.mimics != ItemKind::kNone || item.kind == ItemKind::kAmuletOfYendor) return false;
  return type.appearance.empty() || game.item_lore[item.kind].discovered;
}

}  // namespace yendor
