// Enchanting, uncursing and charging.
#include <algorithm>
#include <array>

#include "rules/gods/wrath.h"
#include "rules/invocation/invocation.h"
#include "rules/items/effects.h"
#include "rules/items/gear.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"
#include "world/trade.h"

namespace yendor::items {
namespace {

constexpr int kSafeWeaponEnchantment = 5;
constexpr int kSafeArmorEnchantment = 3;
constexpr int kLargestBlessedBonus = 3;
// Where enchantment and charges saturate.
constexpr int kLargestStoredPower = 99;

int8_t Saturated(int power) {
  return static_cast<int8_t>(std::clamp(power, -kLargestStoredPower, kLargestStoredPower));
}

void Burst(Turn& turn, const Rule& rule, Item& item) {
  const Bearing before = BearingOf(turn.game());
  turn.Emit(rule, kBursts, {.item = &item});
  DestroyItem(turn, rule, item);
  SettleGear(turn, kGear, before);
}

void Enchant(Turn& turn, Item& item, Buc scroll, int safe_limit) {
  if (scroll != Buc::kCursed && item.enchantment > safe_limit && turn.Chance(kOverloads, 2, 3)) {
    Burst(turn, kEnchant, item);
    return;
  }
  int change = scroll == Buc::kCursed ? -1 : 1;
  if (scroll == Buc::kBlessed) change = turn.Range(kBlessedBonus, 1, kLargestBlessedBonus);
  Bill(turn, item);
  if (!item.known) Estrange(turn, item);
  item.enchantment = Saturated(item.enchantment + change);
  RefreshItems(turn);
  turn.Emit(kEnchant, change > 0 ? kEnchants : kDisenchants, {.item = &item, .amount = change});
}

int ChargesAfter(const ItemType& type, int charges, Buc scroll) {
  if (scroll == Buc::kCursed) return 0;
  return scroll == Buc::kBlessed ? std::max(charges, type.most_charges) : charges + 1;
}

}  // namespace

bool EnchantWeapon(Turn& turn, Buc scroll) {
  Item* weapon = FindWorn(turn.game(), Slot::kWeapon);
  if (weapon == nullptr || turn.TypeOf(*weapon).item_class != ItemClass::kWeapon) return false;
  Enchant(turn, *weapon, scroll, kSafeWeaponEnchantment);
  return true;
}

bool EnchantArmor(Turn& turn, Buc scroll) {
  std::array<Item*, kCountOf<Slot>> pieces{};
  int count = 0;
  for (const Slot slot : AllOf<Slot>()) {
    Item* worn = slot == Slot::kNone ? nullptr : FindWorn(turn.game(), slot);
    if (worn != nullptr && turn.TypeOf(*worn).item_class == ItemClass::kArmor)
      pieces[count++] = worn;
  }
  if (count == 0) return false;
  const int which = turn.Range(kWhichArmor, 0, count - 1);
  Enchant(turn, *pieces[which], scroll, kSafeArmorEnchantment);
  return true;
}

bool RemoveCurse(Turn& turn, Buc scroll) {
  if (scroll == Buc::kCursed) return false;
  Hero& hero = turn.hero();
  turn.Emit(kEnchant, kCursesLift, {.actor = hero});
  ForEachItemIn(turn.game(), Place::Pack(), [&](Item& item) {
    if (!item.buc_known) Estrange(turn, item);
    if (!item.cursed() || (!item.worn && scroll != Buc::kBlessed)) return;
    item.buc = Buc::kUncursed;
    turn.Emit(kEnchant, kChangesUnseen, {.item = &item, .word = NameOf(item.buc)});
  });
  gods::Unchain(turn);
  RefreshItems(turn);
  return true;
}

void AnswerCharge(Turn& turn, const Question& question, Item* item) {
  if (item != nullptr && item->kind == ItemKind::kBellOfOpening) {
    invocation::ChargeBell(turn, *item, question.buc);
    return;
  }
  if (item == nullptr || turn.TypeOf(*item).most_charges == 0) {
    turn.Emit(world::kCharge, world::kNothingHappens);
    return;
  }
  const ItemType& type = turn.TypeOf(*item);
  if (type.effect == Effect::kWishing && item->recharges > 0) {
    Burst(turn, world::kCharge, *item);
    return;
  }
  Bill(turn, *item);
  item->recharges = Saturated(item->recharges + 1);
  item->charges = Saturated(ChargesAfter(type, item->charges, question.buc));
  turn.Emit(world::kCharge, question.buc == Buc::kCursed ? kDischarges : kCharges, {.item = item});
}

}  // namespace yendor::items
