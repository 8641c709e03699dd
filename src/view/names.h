// What monsters and items are called. Each function appends to the caller's buffer.
#pragma once

#include <string>

#include "state/event.h"
#include "state/game.h"
#include "view/viewpoint.h"

namespace yendor::view {

enum class Article : uint8_t { kDefinite, kIndefinite };

// "the jackal", "a jackal", "Medusa", "Brynhild's ghost".
void AppendMonsterName(std::string& out, const Game& game, Species species, TextId name,
                       Article article);

// The same for an event's creature, or "you", or "something".
void AppendPartyName(std::string& out, const Game& game, const Party& party, Viewpoint viewpoint,
                     Article article = Article::kDefinite);

// An event's item: "a purple potion", "3 darts", "a newt corpse", "the Amulet of Yendor".
void AppendThingName(std::string& out, const Game& game, const Thing& thing, Viewpoint viewpoint);

// With all that is known of it: "a cursed +1 long sword (wielded)", "an oak wand (3 charges)".
void AppendItemName(std::string& out, const Game& game, const Item& item, Viewpoint viewpoint);

// In the singular, with no article or details: "purple potion", "newt corpse".
void AppendItemNoun(std::string& out, const Game& game, const Item& item, Viewpoint viewpoint);

// What a kind is called by one who does not recognize it.
inline const std::string& AppearanceOf(const ItemType& look) {
  return look.appearance.empty() ? look.title : look.appearance;
}

// "killed by a vampire", "drowned"; empty unless the hero has died.
std::string CauseOfDeath(const Game& game);

}  // namespace yendor::view
