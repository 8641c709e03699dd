#include <algorithm>
#include <bitset>
#include <vector>

#include "audit/general.h"

namespace yendor::audit::general {
namespace {

Violation About(const char* audit, const Content& content, const Item& item, const char* fault) {
  return {audit, content[item.kind].name + " " + std::to_string(IndexOf(item.id)) + " " + fault};
}

// A pool's items in order of id, so that a hostile file cannot make look-ups slow.
class ItemIndex {
 public:
  explicit ItemIndex(const Pool<Item>& items) {
    sorted_.reserve(items.size());
    for (const Item& item : items) sorted_.push_back(&item);
    std::ranges::sort(sorted_, {}, &Item::id);
  }

  const Item* FirstRepeated() const {
    const auto found = std::ranges::adjacent_find(sorted_, {}, &Item::id);
    return found == sorted_.end() ? nullptr : *found;
  }

  const Item* Find(uint32_t number) const {
    const auto id = static_cast<ItemId>(number);
    const auto found = std::ranges::lower_bound(sorted_, id, {}, &Item::id);
    return found != sorted_.end() && (*found)->id == id ? *found : nullptr;
  }

 private:
  std::vector<const Item*> sorted_;
};

Finding ItemNumbers(const Content& content, const Item& item) {
  const ItemType& type = content[item.kind];
  if (item.id == ItemId::kNone || item.kind == ItemKind::kNone) {
    return About(kRange, content, item, "has no id or no kind");
  }
  const bool single = type.Is(ItemTrait::kContainer) || type.Is(ItemTrait::kRelic);
  if (!Within(item.count, 1, single ? 1 : kLargestCount) || item.fuel < 0 || item.candles < 0) {
    return About(kRange, content, item, "has a count, fuel or candles out of range");
  }
  if (item.kind == ItemKind::kCorpse && item.species == Species::kNone) {
    return About(kReference, content, item, "is of no species");
  }
  // Places are compared whole, so the parts that a holder does not use must be empty.
  const Place& place = item.place;
  const bool numbered = place.holder == Holder::kMonster || place.holder == Holder::kContainer;
  const bool has_square = place.holder == Holder::kFloor || place.holder == Holder::kBuried;
  if (has_square != place.at.on_map() || numbered != (place.id != 0)) {
    return About(kPlace, content, item, "is in two places, or in none");
  }
  return std::nullopt;
}

Finding Nesting(const Content& content, const ItemIndex& index, const Item& item) {
  const Item* inner = &item;
  for (int depth = 0; inner->place.holder == Holder::kContainer; ++depth) {
    if (depth > kDeepestNesting) return About(kPlace, content, item, "is nested too deep");
    inner = index.Find(inner->place.id);
    if (inner == nullptr) return About(kReference, content, item, "is in a missing container");
    if (!content[inner->kind].Is(ItemTrait::kContainer) && inner->kind != ItemKind::kStatue) {
      return About(kReference, content, item, "is inside something that holds nothing");
    }
  }
  return std::nullopt;
}

Finding PoolItems(const Content& content, const Pool<Item>& items) {
  if (items.size() > kMostItems) return Violation{kRange, "there are too many items in one place"};
  const ItemIndex index(items);
  if (const Item* repeated = index.FirstRepeated()) {
    return About(kPlace, content, *repeated, "is there twice");
  }
  for (const Item& item : items) {
    YD_AUDIT(ItemNumbers(content, item));
    YD_AUDIT(Nesting(content, index, item));
  }
  return std::nullopt;
}

bool IsPackLetter(uint8_t letter) { return Within(letter, 'a', 'z') || Within(letter, 'A', 'Z'); }

}  // namespace

Finding LevelItems(const Content& content, const Level& level) {
  YD_AUDIT(PoolItems(content, level.items));
  for (const Item& item : level.items) {
    const Place& place = item.place;
    if (place.holder == Holder::kHero) return About(kPlace, content, item, "is not in the pack");
    const bool vital = content[item.kind].Is(ItemTrait::kRelic) ||
                       (item.kind == ItemKind::kCorpse && content[item.species].Is(Trait::kRider));
    if (vital && level.TerrainAt(place.at) == Terrain::kLava) {
      return About(kWinnable, content, item, "lies in lava");
    }
    if (place.holder == Holder::kMonster &&
        level.FindMonster(static_cast<MonsterId>(place.id)) == nullptr) {
      return About(kReference, content, item, "is held by a monster that is not here");
    }
  }
  return std::nullopt;
}

Finding PackItems(const Game& game) {
  const Content& content = game.content();
  YD_AUDIT(PoolItems(content, game.hero.pack));
  std::bitset<'z' + 1> letters;
  EnumArray<Slot, int> worn;
  for (const Item& item : game.hero.pack) {
    if (item.place.holder == Holder::kContainer) {
      if (item.worn) return About(kPlace, content, item, "is worn inside a container");
      continue;
    }
    if (item.place.holder != Holder::kHero || item.kind == ItemKind::kGold) {
      return About(kPlace, content, item, "does not belong in the pack");
    }
    if (!IsPackLetter(item.letter) || letters[item.letter]) {
      return About(kPlace, content, item, "has no letter of its own");
    }
    letters[item.letter] = true;
    const bool is_amulet =
        item.kind == ItemKind::kAmuletOfYendor || item.kind == ItemKind::kFakeAmulet;
    if (item.in_hand && !(item.worn && is_amulet)) {
      return About(kPlace, content, item, "is in hand, but is no wielded Amulet");
    }
    const Slot slot = item.in_hand ? Slot::kWeapon : content[item.kind].slot;
    if (item.worn && slot != Slot::kNone && ++worn[slot] > (slot == Slot::kRing ? 2 : 1)) {
      return About(kPlace, content, item, "is worn where something else already is");
    }
  }
  return std::nullopt;
}

}  // namespace yendor::audit::general
