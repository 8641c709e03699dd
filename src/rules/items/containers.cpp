#include <algorithm>

#include "rules/items/containers.h"
#include "rules/items/gear.h"
#include "rules/items/handling.h"
#include "rules/items/light.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::items {
namespace {

// How many containers deep it goes: 1 for a bag with no other inside, 0 for what is not one.
int NestingOf(const Game& game, const Item& item) {
  if (!CanHoldItems(game, item)) return 0;
  int deepest = 0;
  ForEachItemIn(game, Place::In(item.id),
                [&](const Item& inner) { deepest = std::max(deepest, NestingOf(game, inner)); });
  return deepest + 1;
}

Rejection CheckOpenable(const Game& game, const Item& item) {
  return IsContainer(game, item) ? CheckReach(game, item) : "that is not a container";
}

Outcome PutCoins(Turn& turn, const Item& container, int count) {
  const int coins = count == 0 ? turn.hero().gold : std::min(count, turn.hero().gold);
  turn.Emit(kContainers, kStowsCoins, {.actor = turn.hero(), .amount = coins});
  MovePurse(turn, kContainers, coins, Place::In(container.id));
  return Outcome::kTookTime;
}

Item* BoxAtHand(Game& game) {
  Item* box = nullptr;
  if (ReachesFloor(game)) {
    ForEachItemIn(game, Place::Floor(game.hero.at), [&](Item& item) {
      if (game.TypeOf(item).Is(ItemTrait::kLockable)) box = &item;
    });
  }
  ForEachItemIn(game, Place::Pack(), [&](Item& item) {
    if (box == nullptr && game.TypeOf(item).Is(ItemTrait::kLockable)) box = &item;
  });
  return box;
}

}  // namespace

bool IsContainer(const Game& game, const Item& item) {
  return game.TypeOf(item).Is(ItemTrait::kContainer) && item.kind != ItemKind::kStatue;
}

// Neither item is inside anything, so only the container itself could close a loop.
Rejection CheckPut(const Game& game, const Action& action) {
  if (action.object == action.target) return "a container cannot go inside itself";
  return CheckOpenable(game, *ItemNamed(game, action.target));
}

Outcome Put(Turn& turn, const Action& action) {
  const Item& container = *ItemNamed(turn.game(), action.target);
  if (container.locked) return Refuse(turn, kContainers, kIsLocked, &container);
  if (action.object == kPurse) return PutCoins(turn, container, action.count);

  Item& stack = *ItemNamed(turn.game(), action.object);
  const ItemType& type = turn.TypeOf(stack);
  if (type.Is(ItemTrait::kUncontainable) || type.Is(ItemTrait::kRelic)) {
    return Refuse(turn, kContainers, kWillNotGoIn, &stack);
  }
  if (NestingOf(turn.game(), stack) >= kDeepestNesting) {
    turn.Emit(kContainers, kNestedTooDeep, {.item = &stack, .amount = kDeepestNesting});
    return Outcome::kFree;
  }
  if (Sticks(turn, stack)) return Outcome::kFree;

  const Bearing before = BearingOf(turn.game());
  Snuff(turn, kLight, stack);
  const Item portion = PortionOf(stack, action.count);
  turn.Emit(kContainers, kStows, {.actor = turn.hero(), .item = &portion, .amount = portion.count});
  MoveSome(turn, kContainers, stack, action.count, Place::In(container.id));
  SettleGear(turn, kGear, before);
  return Outcome::kTookTime;
}

Rejection CheckTake(const Game& game, const Action& action) {
  if (action.target == 0 && action.count != 0) return "a count needs an item";
  return CheckOpenable(game, *ItemNamed(game, action.object));
}

Outcome Take(Turn& turn, const Action& action) {
  const Item& container = *ItemNamed(turn.game(), action.object);
  if (container.locked) return Refuse(turn, kContainers, kIsLocked, &container);

  Outcome outcome = Outcome::kFree;
  uint32_t position = 0;
  ForEachItemIn(turn.game(), Place::In(container.id), [&](Item& item) {
    ++position;
    if (turn.over() || (action.target != 0 && action.target != position)) return;
    if (Lift(turn, kContainers, item, action.count) == Outcome::kTookTime) {
      outcome = Outcome::kTookTime;
    }
  });
  if (position == 0) return Refuse(turn, kContainers, kIsEmpty, &container);
  if (position < action.target) return Refuse(turn, kContainers, kNotInside, &container);
  return outcome;
}

Outcome LookInside(Turn& turn, const Item& container) {
  if (container.locked) return Refuse(turn, kContainers, kIsLocked, &container);
  int position = 0;
  ForEachItemIn(turn.game(), Place::In(container.id), [&](const Item& item) {
    turn.Emit(kContainers, kHolds, {.item = &item, .amount = ++position});
  });
  if (position == 0) turn.Emit(kContainers, kIsEmpty, {.item = &container});
  return Outcome::kTookTime;
}

Outcome UseKeyOnBox(Turn& turn) {
  Item* box = BoxAtHand(turn.game());
  if (box == nullptr) return Refuse(turn, kContainers, kNoLock);
  box->locked = !box->locked;
  turn.Emit(kContainers, box->locked ? kLocks : kUnlocks, {.actor = turn.hero(), .item = box});
  if (!box->locked)
    turn.Did(Deed::kUnlock, {.actor = {.hero = true},
                             .target = {.item = box->id},
                             .item = box->id,
                             .here = turn.hero().at});
  return Outcome::kTookTime;
}

bool UnlockBoxes(Turn& turn, Point at) {
  bool any = false;
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    if (!item.locked) return;
    item.locked = false;
    turn.Emit(kContainers, kSpringsOpen, {.item = &item, .to = at});
    any = true;
  });
  return any;
}

bool BreakStatues(Turn& turn, Point at) {
  bool any = false;
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& statue) {
    if (statue.kind != ItemKind::kStatue) return;
    turn.Emit(kContainers, kShatters, {.item = &statue, .to = at});
    ForEachItemIn(turn.game(), Place::In(statue.id),
                  [&](Item& inner) { MoveItem(turn, kContainers, inner, Place::Floor(at)); });
    DestroyItem(turn, kContainers, statue);
    any = true;
  });
  return any;
}

}  // namespace yendor::items
