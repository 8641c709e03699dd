#include "rules/items/gear.h"
#include "rules/combat/table.h"
#include "rules/items/corpses.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/movement/enter.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"

namespace yendor::items {
namespace {

constexpr int kRingFingers = 2;

bool IsForWearing(const ItemType& type) {
  return type.slot != Slot::kNone && type.slot != Slot::kWeapon;
}

bool CanStick(const ItemType& type) {
  return IsForWearing(type) || type.item_class == ItemClass::kWeapon;
}

bool SlotIsFull(const Game& game, Slot slot) {
  int worn = 0;
  for (const Item& item : game.hero.pack) {
    if (item.worn && item.SlotAs(game.TypeOf(item)) == slot) ++worn;
  }
  return worn >= (slot == Slot::kRing ? kRingFingers : 1);
}

void SetWorn(Turn& turn, Item& item, bool worn, const Message& message) {
  turn.Emit(kGear, message, {.actor = turn.hero(), .item = &item});
  item.worn = worn;
  item.in_hand = item.in_hand && worn;
  RefreshItems(turn);
}

}  // namespace

Bearing BearingOf(const Game& game) {
  return {.levitating = Levitates(game),
          .strangling = Has(game, Property::kStrangulation),
          .gloved = FindWorn(game, Slot::kGloves) != nullptr};
}

void SettleGear(Turn& turn, const Rule& rule, const Bearing& before) {
  if (turn.over()) return;
  const Bearing now = BearingOf(turn.game());
  if (now.strangling != before.strangling) {
    SetStatus(turn, combat::kSpecial, Status::kStrangled, now.strangling ? kTurnsToStrangle : 0);
  }
  if (before.gloved && !now.gloved) {
    const Item* wielded = FindWorn(turn.game(), Slot::kWeapon);
    if (wielded != nullptr && StonesOnTouch(turn, *wielded) && turn.over()) return;
  }
  if (now.levitating != before.levitating) {
    turn.Emit(rule, now.levitating ? kRises : kDescends, {.actor = turn.hero()});
    if (!now.levitating) movement::SettleHero(turn);
  }
}

bool Sticks(Turn& turn, Item& item) {
  if (!item.worn || !item.cursed() || !CanStick(turn.TypeOf(item))) return false;
  item.buc_known = true;
  Refuse(turn, world::kBuc, kSticks, &item);
  return true;
}

Rejection CheckWear(const Game& game, const Action& action) {
  const Item& item = *ItemNamed(game, action.object);
  const ItemType& type = game.TypeOf(item);
  if (!IsForWearing(type)) return "that is not something to wear";
  if (item.worn) return "that is already worn";
  if (SlotIsFull(game, type.slot)) return "something else is worn in its place";
  const Item* weapon = type.slot == Slot::kShield ? FindWorn(game, Slot::kWeapon) : nullptr;
  if (weapon != nullptr && game.TypeOf(*weapon).Is(ItemTrait::kTwoHanded)) {
    return "a two-handed weapon leaves no arm for a shield";
  }
  return nullptr;
}

Outcome Wear(Turn& turn, const Action& action) {
  const Game& game = turn.game();
  Item& item = *ItemNamed(turn.game(), action.object);
  const Bearing before = BearingOf(game);
  const int speed_before = SpeedOf(game);

  SetWorn(turn, item, true, kWears);
  const bool quickens = SpeedOf(game) > speed_before;
  if (quickens) turn.Emit(kGear, kQuickens, {.actor = turn.hero()});
  const Bearing now = BearingOf(game);
  if (quickens || now.levitating != before.levitating || now.strangling != before.strangling) {
    Discover(turn, item);
  }
  SettleGear(turn, kGear, before);
  return Outcome::kTookTime;
}

Outcome Wield(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  const ItemType& type = turn.TypeOf(item);
  const bool is_amulet =
      item.kind == ItemKind::kAmuletOfYendor || item.kind == ItemKind::kFakeAmulet;
  const bool is_free_amulet = is_amulet && (!item.worn || item.in_hand);
  if (IsForWearing(type) && !is_free_amulet) return Refuse(turn, kGear, kNotAWeapon, &item);
  if (item.worn) return Refuse(turn, kGear, kAlreadyWielded, &item);
  if (type.Is(ItemTrait::kTwoHanded) && FindWorn(turn.game(), Slot::kShield) != nullptr) {
    return Refuse(turn, kGear, kNeedsBothHands, &item);
  }
  Item* old = FindWorn(turn.game(), Slot::kWeapon);
  if (old != nullptr && Sticks(turn, *old)) return Outcome::kFree;
  if (StonesOnTouch(turn, item)) return Outcome::kTookTime;

  const Bearing before = BearingOf(turn.game());
  if (old != nullptr) SetWorn(turn, *old, false, kRemoves);
  item.in_hand = is_amulet;
  SetWorn(turn, item, true, kWields);
  SettleGear(turn, kGear, before);
  return Outcome::kTookTime;
}

Rejection CheckRemove(const Game& game, const Action& action) {
  return ItemNamed(game, action.object)->worn ? nullptr : "that is neither worn nor wielded";
}

Outcome Remove(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  if (Sticks(turn, item)) return Outcome::kFree;
  const Bearing before = BearingOf(turn.game());
  SetWorn(turn, item, false, kRemoves);
  SettleGear(turn, kGear, before);
  return Outcome::kTookTime;
}

}  // namespace yendor::items
