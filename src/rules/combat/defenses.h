// What stands between a creature and harm: its armor, its nature and its gear.
#pragma once

#include "world/turn.h"

namespace yendor::combat {

// The best of what a monster carries, which is what it uses.
struct Kit {
  const Item* weapon = nullptr;
  int armor = 0;  // Points off its armor class.
  bool gloved = false;
  EnumSet<Property> properties;
};
Kit KitOf(const Game& game, const Monster& monster);

// Whether it fights with dice of its own. Anything else is no better than a fist.
bool IsWeapon(const ItemType& type);

int ArmorClassOf(const Game& game, Who creature);
// By nature or by gear.
bool Possesses(const Game& game, Who creature, Property property);
// Whether the creature is proof against this harm. If so, it reports that.
bool Withstands(Turn& turn, Who creature, Harm harm);
// Whether a boss shrugs off a wand or scroll that is not a ray. If so, it reports that.
bool ShrugsOff(Turn& turn, Monster& monster);

// What is left of a blow, or of a spell or ray, once armor and halving have had their share.
int SoftenBlow(Turn& turn, Who victim, int damage);
int SoftenMagic(const Game& game, Who victim, int damage);
// The same for any other harm, such as a trap's or a poison's, against which armor is no help.
int SoftenHazard(const Game& game, Who victim, int damage);

inline Point PositionOf(const Game& game, Who creature) {
  return creature.is_hero() ? game.hero.at : creature.monster()->at;
}
// Whether it can take no further part: it is dead, or the game is over.
inline bool IsOut(const Game& game, Who creature) {
  return game.over() || (!creature.is_hero() && creature.monster()->gone);
}

}  // namespace yendor::combat
