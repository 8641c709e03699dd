#include "rules/monsters/belongings.h"

#include <algorithm>

#include "rules/combat/afflictions.h"
#include "rules/combat/defenses.h"
#include "rules/combat/melee.h"
#include "rules/combat/rays.h"
#include "rules/monsters/table.h"
#include "world/items.h"

namespace yendor::monsters {
namespace {

constexpr EnumSet<ItemClass> kLoot{ItemClass::kCoin, ItemClass::kWeapon, ItemClass::kArmor,
                                   ItemClass::kWand, ItemClass::kPotion};

// Null if there is none, or if this is the level where monsters leave items alone.
template <class Test>
Item* FindIn(Turn& turn, Place place, Test test) {
  if (turn.level().special == Special::kRogue) {
    turn.Mark(kMonsterItems);
    return nullptr;
  }
  for (Item& item : turn.level().items) {
    if (item.place == place && test(item, turn.TypeOf(item))) return &item;
  }
  return nullptr;
}

bool IsLoot(const Item& item, const ItemType& type) {
  return item.shop == 0 && kLoot.Has(type.item_class);
}

bool IsHealingPotion(const Item& /*item*/, const ItemType& type) {
  return type.item_class == ItemClass::kPotion &&
         (type.effect == Effect::kHealing || type.effect == Effect::kExtraHealing);
}

bool IsAttackWand(const Item& item, const ItemType& type) {
  return type.item_class == ItemClass::kWand && item.charges > 0 &&
         (type.effect == Effect::kStriking || combat::RayOf(type.effect).has_value());
}

bool DrinkHealing(Turn& turn, Monster& monster) {
  Item* potion = FindIn(turn, Place::With(monster.id), IsHealingPotion);
  if (potion == nullptr) return false;
  turn.Emit(kMonsterItems, kDrinks, {.actor = monster, .item = potion});
  const int healed = turn.Sum(kItemStrength, turn.TypeOf(*potion).dice);
  monster.hp = std::min(monster.max_hp, monster.hp + healed);
  DestroyItem(turn, kMonsterItems, *potion, 1);
  return true;
}

bool ZapAtHero(Turn& turn, Monster& monster) {
  Item* wand = FindIn(turn, Place::With(monster.id), IsAttackWand);
  if (wand == nullptr || !turn.Chance(kZapsWand, 1, 2)) return false;
  --wand->charges;
  turn.Emit(kMonsterItems, kZaps, {.actor = monster, .item = wand});

  const ItemType& type = turn.TypeOf(*wand);
  const Hero& hero = turn.hero();
  if (const std::optional<Harm> harm = combat::RayOf(type.effect)) {
    combat::FireRay(turn, {.harm = *harm,
                           .damage = type.dice,
                           .by = monster,
                           .from = monster.at,
                           .step = StepToward(monster.at, hero.at)});
  } else {
    const int damage = combat::SoftenMagic(turn.game(), hero, turn.Sum(kItemStrength, type.dice));
    combat::Inflict(turn, kMonsterItems, hero,
                    {.harm = Harm::kMagic, .amount = damage, .by = monster});
  }
  return true;
}

}  // namespace

bool UseBelongings(Turn& turn, Monster& monster) {
  if (IsBadlyHurt(monster) && DrinkHealing(turn, monster)) return true;
  return combat::HasClearShot(turn.game(), monster) && ZapAtHero(turn, monster);
}

bool PickUpLoot(Turn& turn, Monster& monster) {
  Item* item = FindIn(turn, Place::Floor(monster.at), IsLoot);
  if (item == nullptr) return false;
  turn.Emit(kMonsterItems, kPicksUp,
            {.actor = monster, .item = item, .from = monster.at, .amount = item->count});
  turn.Did(Deed::kPickup, {.actor = {.monster = monster.id},
                           .target = {.item = item->id},
                           .item = item->id,
                           .here = monster.at,
                           .amount = item->count});
  MoveItem(turn, kMonsterItems, *item, Place::With(monster.id));
  return true;
}

}  // namespace yendor::monsters
