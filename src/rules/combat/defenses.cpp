#include "rules/combat/defenses.h"

#include <algorithm>

#include "rules/combat/table.h"
#include "world/hero.h"

namespace yendor::combat {
namespace {

constexpr EnumSet<Property> kDemonNature{Property::kFireResistance, Property::kPoisonResistance};
constexpr EnumSet<Property> kUndeadNature{Property::kColdResistance, Property::kSleepResistance,
                                          Property::kPoisonResistance};

// Twice its average damage, which keeps the sum whole.
int WorthAsWeapon(const ItemType& type, const Item& item) {
  return type.dice.count * (type.dice.sides + 1) +
         type.extra_dice.count * (type.extra_dice.sides + 1) + 2 * item.enchantment;
}

bool IsUnliving(const Game& game, Who creature) {
  if (creature.is_hero()) return false;
  const SpeciesType& type = game.TypeOf(*creature.monster());
  return type.Is(Trait::kUndead) || type.Is(Trait::kDemon) || type.Is(Trait::kRider);
}

bool Resists(const Game& game, Who creature, Harm harm) {
  switch (harm) {
    case Harm::kFire:
      return Possesses(game, creature, Property::kFireResistance);
    case Harm::kCold:
      return Possesses(game, creature, Property::kColdResistance);
    case Harm::kShock:
      return Possesses(game, creature, Property::kShockResistance);
    case Harm::kSleep:
      return Possesses(game, creature, Property::kSleepResistance);
    case Harm::kPoison:
      return Possesses(game, creature, Property::kPoisonResistance);
    case Harm::kStone:
      return Possesses(game, creature, Property::kStoneResistance);
    case Harm::kAcid:
      return Possesses(game, creature, Property::kAcidResistance);
    case Harm::kMagic:
      return Possesses(game, creature, Property::kMagicResistance);
    case Harm::kDeath:
      return IsUnliving(game, creature) || Possesses(game, creature, Property::kMagicResistance);
    case Harm::kDrain:
      return IsUnliving(game, creature);
    default:
      return false;
  }
}

int HalvedBy(const Game& game, Who victim, Property property, int damage) {
  return Possesses(game, victim, property) ? (damage + 1) / 2 : damage;
}

}  // namespace

bool IsWeapon(const ItemType& type) {
  const bool for_fighting = type.item_class == ItemClass::kWeapon || type.slot == Slot::kWeapon;
  return for_fighting && type.dice.count > 0 && !type.Is(ItemTrait::kLauncher) &&
         !type.Is(ItemTrait::kAmmunition);
}

Kit KitOf(const Game& game, const Monster& monster) {
  Kit kit;
  if (!game.caches.has_monster_gear || !game.TypeOf(monster).Is(Trait::kHands)) return kit;
  if (game.level.special == Special::kRogue) return kit;

  int weapon_worth = 0;
  EnumArray<Slot, int> armor;
  EnumArray<Slot, const ItemType*> armor_types;
  for (const Item& item : game.level.items) {
    if (item.place != Place::With(monster.id)) continue;
    const ItemType& type = game.TypeOf(item);
    if (item.worn || type.Is(ItemTrait::kWorksCarried)) kit.properties.Add(type.properties);
    if (IsWeapon(type) && WorthAsWeapon(type, item) > weapon_worth) {
      weapon_worth = WorthAsWeapon(type, item);
      kit.weapon = &item;
    }
    if (type.item_class == ItemClass::kArmor && type.armor + item.enchantment > armor[type.slot]) {
      kit.armor += type.armor + item.enchantment - armor[type.slot];
      armor[type.slot] = type.armor + item.enchantment;
      armor_types[type.slot] = &type;
    }
  }
  for (const Slot slot : AllOf<Slot>()) {
    if (armor_types[slot] != nullptr) kit.properties.Add(armor_types[slot]->properties);
  }
  kit.gloved = armor_types[Slot::kGloves] != nullptr;
  return kit;
}

int ArmorClassOf(const Game& game, Who creature) {
  if (creature.is_hero()) return yendor::ArmorClassOf(game);
  const Monster& monster = *creature.monster();
  return game.TypeOf(monster).armor_class - KitOf(game, monster).armor;
}

bool Possesses(const Game& game, Who creature, Property property) {
  if (creature.is_hero()) return Has(game, property);
  const SpeciesType& type = game.TypeOf(*creature.monster());
  return (type.properties | creature.monster()->properties).Has(property) ||
         (type.Is(Trait::kDemon) && kDemonNature.Has(property)) ||
         (type.Is(Trait::kUndead) && kUndeadNature.Has(property)) ||
         KitOf(game, *creature.monster()).properties.Has(property);
}

bool Withstands(Turn& turn, Who creature, Harm harm) {
  if (!Resists(turn.game(), creature, harm)) return false;
  const Rule& rule = creature.is_hero() ? world::kStatus : kResist;
  turn.Emit(rule, kUnharmed, {.target = creature, .word = NameOf(harm)});
  return true;
}

bool ShrugsOff(Turn& turn, Monster& monster) {
  if (!turn.TypeOf(monster).Is(Trait::kBoss) || !turn.Chance(kBossShrugs, 3, 4)) return false;
  turn.Emit(kResist, kShrugsOff, {.target = monster});
  return true;
}

int SoftenBlow(Turn& turn, Who victim, int damage) {
  if (damage <= 0) return 0;
  const int armor_class = yendor::ArmorClassOf(turn.game());
  if (victim.is_hero() && armor_class < 0) {
    damage = std::max(1, damage - turn.Range(kArmorAbsorbs, 1, -armor_class));
  }
  return SoftenHazard(turn.game(), victim, damage);
}

int SoftenHazard(const Game& game, Who victim, int damage) {
  return HalvedBy(game, victim, Property::kHalfPhysicalDamage, damage);
}

int SoftenMagic(const Game& game, Who victim, int damage) {
  return HalvedBy(game, victim, Property::kHalfSpellDamage, damage);
}

}  // namespace yendor::combat
