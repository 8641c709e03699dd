// Finding items, and what the hero can tell about them.
#pragma once

#include <utility>

#include "state/game.h"

namespace yendor {

// Each is null if there is none.
const Item* FindItem(const Game& game, ItemId id);
// The first of its kind in the pack, not counting containers' contents.
const Item* FindCarried(const Game& game, ItemKind kind);
const Item* FindWorn(const Game& game, Slot slot);
const Item* TopItemAt(const Game& game, Point at);
// What an action's object or target names: a letter in the pack, or a position underfoot.
const Item* ItemNamed(const Game& game, uint32_t object);

inline Item* FindItem(Game& game, ItemId id) {
  return const_cast<Item*>(FindItem(std::as_const(game), id));
}
inline Item* FindCarried(Game& game, ItemKind kind) {
  return const_cast<Item*>(FindCarried(std::as_const(game), kind));
}
inline Item* FindWorn(Game& game, Slot slot) {
  return const_cast<Item*>(FindWorn(std::as_const(game), slot));
}
inline Item* ItemNamed(Game& game, uint32_t object) {
  return const_cast<Item*>(ItemNamed(std::as_const(game), object));
}

// Whether things put in this place are carried by the hero, at any nesting.
bool IsCarried(const Game& game, Place place);
// The square of whoever or whatever holds it in the end.
Point SquareOf(const Game& game, const Item& item);

// Visits the stacks directly in a place, bottom first. The visitor may move or destroy them.
template <class AnyGame, class Visitor>
void ForEachItemIn(AnyGame& game, Place place, Visitor visit) {
  if (place.holder == Holder::kFloor && !game.caches.littered.Has(place.at)) return;
  for (auto& item : IsCarried(game, place) ? game.hero.pack : game.level.items) {
    if (item.place == place) visit(item);
  }
}

int CountItemsIn(const Game& game, Place place);
// A container or a statue.
bool CanHoldItems(const Game& game, const Item& item);
// With its contents.
int WeightOf(const Game& game, const Item& item);
// The coins in carried containers, at any nesting.
inline int64_t ContainedGold(const Game& game) { return game.caches.gear.contained_gold; }

// The kind whose appearance, glyph and colour it has in the hero's eyes.
inline ItemKind LookOf(const Game& game, const Item& item) {
  const ItemKind mimicked = game.TypeOf(item).mimics;
  const ItemKind kind = mimicked != ItemKind::kNone && !item.known ? mimicked : item.kind;
  const ItemKind look = game.item_lore[kind].look;
  return look != ItemKind::kNone ? look : kind;
}

// Whether the hero knows its true kind.
bool IsRecognized(const Game& game, const Item& item);

}  // namespace yendor
