// Wearing things, finding out what they are, and wishing for them.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

// Rule base.enchant: beyond these a scroll may destroy the item.
constexpr int kSafeWeaponBonus = 5;
constexpr int kSafeArmorBonus = 3;

const Item* FindUntried(const Mind& mind, ItemClass item_class) {
  return FindIn(mind.senses.pack, [&](const Item& item) {
    return item.item_class == item_class && IsUntried(mind, item) && !item.Is(ItemFlag::kCursed) &&
           !item.worn();
  });
}

bool TryRing(Mind& mind) {
  const Item* ring = FindUntried(mind, ItemClass::kRing);
  if (ring == nullptr || mind.Owned(IsLevitationRing) != nullptr) return false;

  // It may be cursed.
  if (!MayPray(mind, Trouble::kMinor) || FindIn(mind.senses.pack, IsWornRing) != nullptr)
    return false;
  const uint32_t object = ring->object;
  mind.memory.tried_looks.insert(ring->glyph);
  mind.Do(YD_VERB_WEAR, object);
  return mind.Do(YD_VERB_REMOVE, object);
}

bool TryScroll(Mind& mind) {
  const Item* scroll = FindUntried(mind, ItemClass::kScroll);
  if (scroll == nullptr || mind.senses.level().branch != Branch::kMain) return false;
  const Item scroll_seen = *scroll;
  const Item* weapon = mind.senses.Worn(Slot::kWeapon);
  if (weapon != nullptr && weapon->enchantment > kSafeWeaponBonus) {
    if (weapon->Is(ItemFlag::kCursed)) return false;
    mind.Do(YD_VERB_REMOVE, weapon->object);
    if (mind.senses.Worn(Slot::kWeapon) != nullptr) return true;
  }
  mind.memory.tried_looks.insert(scroll_seen.glyph);
  return mind.Do(YD_VERB_READ, scroll_seen.object);
}

// The letter of the stack that has grown or appeared; 0 if none has.
uint32_t FindGift(const Senses& senses, const std::vector<Item>& before) {
  const Item* gift = FindIn(senses.pack, [&](const Item& item) {
    return std::ranges::none_of(before, [&](const Item& old) {
      return old.object == item.object && old.count >= item.count;
    });
  });
  return gift != nullptr ? gift->object : 0;
}

uint32_t ZapForWish(Mind& mind, uint32_t wand, std::string_view wish) {
  const std::vector<Item> before = mind.senses.pack;
  mind.wish = wish;
  mind.Do(YD_VERB_ZAP, wand);
  mind.wish.clear();
  return FindGift(mind.senses, before);
}

// With no direction only a wand of wishing does anything, and its first wish pays for itself.
bool TryWand(Mind& mind) {
  const Item* wand = FindUntried(mind, ItemClass::kWand);
  if (wand == nullptr) return false;
  mind.memory.tried_looks.insert(wand->glyph);
  const uint32_t scroll = ZapForWish(mind, wand->object, "blessed scroll of charging");
  return scroll == 0 || mind.Do(YD_VERB_READ, scroll);
}

bool IsWorthUsing(const Mind& mind, const Item& item) {
  if (item.Is(ItemFlag::kCursed)) return false;
  if (item.kind == "scroll_of_genocide") return true;
  // Poison saps the strength that carries the pack.
  if (item.kind == "royal_jelly")
    return mind.senses.stat(YD_STAT_STRENGTH) < 18 && mind.senses.hunger() != Hunger::kSatiated;
  if (mind.assisted()) return false;
  if (item.kind == "scroll_of_enchant_armor") {
    return mind.senses.stat(YD_STAT_ARMOR_CLASS) < 10 &&
           std::ranges::none_of(
               mind.senses.pack,
               [](const Item& any) {
                 return any.item_class == ItemClass::kArmor && any.enchantment > kSafeArmorBonus;
               });
  }
  if (item.kind == "scroll_of_enchant_weapon") return mind.senses.Worn(Slot::kWeapon) != nullptr;
  return IsAmong(item.kind, "scroll_of_identify potion_of_gain_level potion_of_gain_ability");
}

const Item* BestUpgrade(const Mind& mind, ItemClass item_class) {
  const Item* best = nullptr;
  for (const Item& item : mind.senses.pack) {
    if (item.item_class != item_class || !IsUpgrade(mind, item)) continue;
    if (best == nullptr || MeritOf(item) > MeritOf(*best)) best = &item;
  }
  return best;
}

}  // namespace

bool Rearm(Mind& mind) {
  const Item* weapon = mind.memory.pack_changed ? BestUpgrade(mind, ItemClass::kWeapon) : nullptr;
  return weapon != nullptr && mind.Do(YD_VERB_WIELD, weapon->object);
}

bool Equip(Mind& mind) {
  if (!mind.memory.pack_changed) return false;
  const Senses& senses = mind.senses;
  const Item* stray = FindIn(senses.pack, [&](const Item& item) {
    return IsWornRing(item) && !IsLevitationRing(item) && !item.Is(ItemFlag::kCursed);
  });
  if (stray != nullptr) return mind.Do(YD_VERB_REMOVE, stray->object);

  const Item* armor = BestUpgrade(mind, ItemClass::kArmor);
  if (armor == nullptr) return false;
  const uint32_t object = armor->object;
  const Slot slot = armor->lore.slot;
  if (const Item* old = senses.Worn(slot)) mind.Do(YD_VERB_REMOVE, old->object);
  return senses.Worn(slot) != nullptr || mind.Do(YD_VERB_WEAR, object);
}

bool Experiment(Mind& mind) {
  const Senses& senses = mind.senses;
  if (senses.Is(Condition::kBlind) || !senses.reaches_floor() || !senses.creatures.empty())
    return false;
  if (mind.assisted() && (TryWand(mind) || TryRing(mind))) return true;
  if (TryScroll(mind)) return true;
  const Item* boon =
      FindIn(senses.pack, [&](const Item& item) { return IsWorthUsing(mind, item); });
  if (boon == nullptr) return false;
  if (boon->item_class == ItemClass::kFood) return mind.Do(YD_VERB_EAT, boon->object);
  return mind.Do(boon->item_class == ItemClass::kPotion ? YD_VERB_QUAFF : YD_VERB_READ,
                 boon->object);
}

bool CanWish(const Mind& mind) {
  return !mind.memory.wishes_spent && mind.senses.Carried("wand_of_wishing") != nullptr;
}

uint32_t Wish(Mind& mind, std::string_view wish) {
  const uint32_t gift = ZapForWish(mind, mind.senses.Carried("wand_of_wishing")->object, wish);
  ++mind.memory.wishes_made;
  mind.memory.wishes_spent = gift == 0;
  return gift;
}

bool ZapWishedWand(Mind& mind, std::string_view name, Square target) {
  uint32_t& wand = mind.memory.wished_wands[name];
  if (wand == 0) {
    if (!CanWish(mind)) return false;
    wand = Wish(mind, name);
    return true;
  }
  mind.DoToward(YD_VERB_ZAP, target, wand);
  if (mind.senses.Heard("nothing_happens")) wand = 0;
  return true;
}

bool WishForTools(Mind& mind) {
  if (!CanWish(mind) || IsOnAstral(mind) || mind.senses.HostileWithin(2) != nullptr) return false;
  if (mind.Owned(IsPick) == nullptr) {
    Wish(mind, "pick-axe");
    return true;
  }
  if (mind.Owned(IsLevitationRing) != nullptr) return false;
  const uint32_t ring = Wish(mind, "blessed ring of levitation");
  return ring == 0 || mind.Do(YD_VERB_WEAR, ring);  // That names it.
}

}  // namespace yendor::bot
