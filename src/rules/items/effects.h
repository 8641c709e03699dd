// What potions, scrolls, wands and food do. Content may give any effect to any of them.
#pragma once

#include "world/turn.h"

namespace yendor::items {

// One use of an item, which may be gone by now.
struct Use {
  const Rule& rule;  // That of the item's class, which tells the hero nothing new.
  Item item;
};

// Works the effect on the hero, and names the item if the hero can tell what happened.
void TakeEffect(Turn& turn, const Use& use);

// Each of these returns whether the hero can tell what happened. If not, the hero has perceived
// no event of it.
bool AffectBody(Turn& turn, const Use& use);
bool EnchantWeapon(Turn& turn, Buc scroll);
bool EnchantArmor(Turn& turn, Buc scroll);
bool RemoveCurse(Turn& turn, Buc scroll);
bool DetectObjects(Turn& turn, const Rule& rule);

void MapLevel(Turn& turn, const Rule& rule);
void IdentifyPack(Turn& turn, const Rule& rule);

// Takes every monster of a genocided species off this level.
void RemoveGenocided(Turn& turn);

}  // namespace yendor::items
