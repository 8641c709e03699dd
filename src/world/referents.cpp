#include "world/referents.h"

#include "world/item_lookup.h"

namespace yendor {
namespace {

// An item that has moved leaves an earlier entry behind, so the search goes backward.
template <class Entry, class Id>
const Entry* LatestEntry(const Pool<Entry>& pool, Id id) {
  for (size_t slot = pool.slots(); slot-- > 0;) {
    if (pool[slot].id == id) return &pool[slot];
  }
  return nullptr;
}

}  // namespace

const Monster* MonsterOf(const Game& game, const Referent& thing) {
  return thing.monster == MonsterId::kNone ? nullptr
                                           : LatestEntry(game.level.monsters, thing.monster);
}

const Item* ItemOf(const Game& game, const Referent& thing) {
  if (thing.item == ItemId::kNone) return nullptr;
  const Item* carried = LatestEntry(game.hero.pack, thing.item);
  if (carried != nullptr && !carried->gone) return carried;
  const Item* other = LatestEntry(game.level.items, thing.item);
  return other != nullptr ? other : carried;
}

Point PlaceOf(const Game& game, const Referent& thing) {
  if (thing.hero) return game.hero.at;
  if (const Monster* monster = MonsterOf(game, thing)) return monster->at;
  if (const Item* item = ItemOf(game, thing)) return SquareOf(game, *item);
  return thing.square;
}

}  // namespace yendor
