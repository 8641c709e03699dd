#include "world/items.h"

#include <algorithm>

#include "world/caches.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/trade.h"

namespace yendor {
namespace {

Pool<Item>& PoolFor(Game& game, Place place) {
  return IsCarried(game, place) ? game.hero.pack : game.level.items;
}

// Brings a floor square's bits up to date after its pile has changed.
void CachePile(Game& game, Place place) {
  if (place.holder != Holder::kFloor) return;
  game.caches.littered.Remove(place.at);
  game.caches.boulders.Remove(place.at);
  game.caches.stale.Add(place.at);
  for (const Item& item : game.level.items) {
    if (item.place != place) continue;
    game.caches.littered.Add(place.at);
    if (item.kind == ItemKind::kBoulder) game.caches.boulders.Add(place.at);
  }
}

uint32_t LotOf(const Item& item) {
  return item.lot != 0 ? item.lot : static_cast<uint32_t>(item.id);
}

// Merging must not betray a curse, so things merge only where the hero could tell that they match:
// parts of one stack, or items that are both identified.
bool CanMerge(const Game& game, const Item& stack, const Item& item) {
  if (stack.kind != item.kind || stack.count > kLargestCount - item.count) return false;
  if (item.kind == ItemKind::kGold) return true;
  if (!game.TypeOf(item).Is(ItemTrait::kStacks)) return false;
  Item twin = item;
  twin.id = stack.id;
  twin.lot = stack.lot;
  twin.count = stack.count;
  twin.letter = stack.letter;
  twin.worn = stack.worn;
  twin.gone = stack.gone;
  return twin == stack && (LotOf(stack) == LotOf(item) || (item.known && item.buc_known));
}

uint8_t FreeLetter(const Game& game) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  for (const char letter : kLetters) {
    if (ItemNamed(game, static_cast<uint8_t>(letter)) == nullptr)
      return static_cast<uint8_t>(letter);
  }
  return 0;
}

// Files an item that is in no pool under `place`.
Item& File(Turn& turn, const Rule& rule, Item item, Place place) {
  Game& game = turn.game();
  Pool<Item>& pool = PoolFor(game, place);
  item.place = place;
  item.letter = 0;
  for (Item& stack : pool) {
    if (stack.place != place || !CanMerge(game, stack, item)) continue;
    if (place.holder == Holder::kHero && stack.letter == 0) continue;
    stack.count += item.count;
    return stack;
  }
  if (place.holder == Holder::kHero) {
    item.letter = item.kind == ItemKind::kGold ? 0 : FreeLetter(game);
    if (item.letter == 0) {
      item.worn = false;
      turn.Emit(rule, world::kPackFull, {.item = &item, .to = game.hero.at});
      return File(turn, rule, item, Place::Floor(game.hero.at));
    }
  }
  if (place.holder == Holder::kFloor) {
    game.caches.littered.Add(place.at);
    game.caches.stale.Add(place.at);
    if (item.kind == ItemKind::kBoulder) game.caches.boulders.Add(place.at);
  }
  return pool.Add(item);
}

// The same, except that coins for the pack go to the purse, as far as it holds them.
Item* Deliver(Turn& turn, const Rule& rule, Item item, Place place) {
  if (item.kind == ItemKind::kGold && place.holder == Holder::kHero) {
    const int coins = std::min(item.count, kLargestStat - turn.hero().gold);
    ChangePurse(turn, rule, coins);
    item.count -= coins;
    if (item.count == 0) return nullptr;
  }
  return &File(turn, rule, item, place);
}

void TransferContents(ItemId container, Pool<Item>& from, Pool<Item>& to) {
  for (Item& item : from) {
    if (item.place != Place::In(container)) continue;
    to.Add(item);
    from.Remove(item);
    TransferContents(item.id, from, to);
  }
}

void TellOfEnd(Turn& turn, const Item& item, int count) {
  if (!turn.game().caches.listening.deeds.Has(Deed::kDie)) return;
  turn.Did(Deed::kDie, {.actor = {.hero = turn.log().hearing.hero_acts},
                        .target = {.item = item.id},
                        .item = item.id,
                        .here = SquareOf(turn.game(), item),
                        .amount = count});
}

void Rescue(Turn& turn, Item& item) {
  const Point from = SquareOf(turn.game(), item);
  const Point nearest = turn.game().caches.ground.NearestTo(from);
  const Point refuge = nearest.on_map() ? nearest : from;
  turn.Emit(world::kWinRoute, world::kItemSurvives, {.item = &item, .to = refuge});
  MoveItem(turn, world::kWinRoute, item, Place::Floor(refuge));
}

}  // namespace

Item* CreateItem(Turn& turn, const Rule& rule, const Item& item, Place place) {
  Game& game = turn.game();
  // Half the limit is kept back, so that moving and splitting stacks can never fail.
  if (game.hero.pack.size() + game.level.items.size() >= kMostItems / 2) return nullptr;
  Item made = item;
  made.id = ItemId{++game.items_made};
  const ItemType& type = turn.TypeOf(made);
  if (type.Is(ItemTrait::kRelic) || type.Is(ItemTrait::kArtifact)) {
    game.item_lore[made.kind].generated = true;
  }
  turn.Emit(rule, world::kItemMade, {.item = &made, .to = place.at, .amount = made.count});
  Item* filed = Deliver(turn, rule, made, place);
  RefreshItems(turn);
  return filed;
}

Item* MoveItem(Turn& turn, const Rule& rule, Item& item, Place place) {
  Game& game = turn.game();
  Pool<Item>& source = PoolFor(game, item.place);
  Item moving = item;
  moving.worn = moving.in_hand = false;
  source.Remove(item);
  CachePile(game, moving.place);
  Item* moved = Deliver(turn, rule, moving, place);
  if (moved != nullptr && CanHoldItems(game, *moved)) {
    Pool<Item>& destination = PoolFor(game, moved->place);
    if (&destination != &source) TransferContents(moved->id, source, destination);
  }
  RefreshItems(turn);
  return moved;
}

Item* MoveSome(Turn& turn, const Rule& rule, Item& item, int count, Place place) {
  return MoveItem(turn, rule, count > 0 && count < item.count ? Split(turn, item, count) : item,
                  place);
}

Item* MovePurse(Turn& turn, const Rule& rule, int coins, Place place) {
  const int count = std::min(coins, turn.hero().gold);
  if (count <= 0) return nullptr;
  ChangePurse(turn, rule, -count);
  const ItemId id{++turn.game().items_made};
  Item* moved = Deliver(turn, rule, {.id = id, .kind = ItemKind::kGold, .count = count}, place);
  RefreshItems(turn);
  return moved;
}

Item& Split(Turn& turn, Item& item, int count) {
  Item part = item;
  part.id = ItemId{++turn.game().items_made};
  part.lot = LotOf(item);
  part.count = count;
  part.letter = 0;
  part.worn = false;
  item.count -= count;
  return PoolFor(turn.game(), item.place).Add(part);
}

void Estrange(Turn& turn, Item& item) {
  if (turn.TypeOf(item).Is(ItemTrait::kStacks)) item.lot = ++turn.game().items_made;
}

bool IsIndestructible(const Game& game, const Item& item) {
  return game.TypeOf(item).Is(ItemTrait::kRelic) ||
         (item.kind == ItemKind::kCorpse && game.content()[item.species].Is(Trait::kRider));
}

void LiftItems(Level& level, Place place, std::vector<Item>& lifted) {
  for (Item& item : level.items) {
    if (item.place != place) continue;
    lifted.push_back(item);
    level.items.Remove(item);
    LiftItems(level, Place::In(item.id), lifted);
  }
}

void DestroyItem(Turn& turn, const Rule& rule, Item& item, int count) {
  if (IsIndestructible(turn.game(), item)) {
    Rescue(turn, item);
  } else if (count > 0 && count < item.count) {
    BillForLoss(turn, item, count);
    TellOfEnd(turn, item, count);
    turn.Emit(rule, world::kItemUnmade, {.item = &item, .amount = count});
    item.count -= count;
    RefreshItems(turn);
  } else {
    EraseItem(turn, rule, item);
  }
}

void EraseItem(Turn& turn, const Rule& rule, Item& item) {
  if (item.gone) return;
  Game& game = turn.game();
  if (CanHoldItems(game, item)) {
    ForEachItemIn(game, Place::In(item.id), [&](Item& inner) { DestroyItem(turn, rule, inner); });
  }
  BillForLoss(turn, item, item.count);
  TellOfEnd(turn, item, item.count);
  turn.Emit(rule, world::kItemUnmade, {.item = &item, .amount = item.count});
  PoolFor(game, item.place).Remove(item);
  CachePile(game, item.place);
  RefreshItems(turn);
}

void RefreshItems(Turn& turn) {
  if (!turn.generating() && CacheItems(turn.game())) RefreshSight(turn);
}

void RefreshLook(Turn& turn, const Item& item) {
  CachePile(turn.game(), item.place);
  RefreshItems(turn);
}

void Discover(Turn& turn, const Item& item) {
  const bool was_recognized = IsRecognized(turn.game(), item);
  turn.game().item_lore[item.kind].discovered = true;
  if (!was_recognized && IsRecognized(turn.game(), item)) {
    turn.Emit(world::kIdentify, world::kRecognizes, {.item = &item});
  }
}

void Identify(Turn& turn, Item& item) {
  item.known = true;
  item.buc_known = true;
  turn.game().item_lore[item.kind].discovered = true;
  CachePile(turn.game(), item.place);
}

}  // namespace yendor
