// What the hero sees and remembers.
#pragma once

#include "world/hero.h"
#include "world/turn.h"

namespace yendor {

// By status or by blindfold, or from being swallowed.
inline bool IsBlind(const Game& game) {
  return game.hero.Is(Status::kBlind) || game.hero.Is(Status::kSwallowed) ||
         game.caches.gear.properties.Has(Property::kBlindness);
}

inline bool Sees(const Game& game, Point at) { return game.caches.seen.Has(at); }
// Whatever the light or the hero's eyes. It is symmetric, so it is also how a monster sees the
// hero.
inline bool InLineOfSight(const Game& game, Point at) { return game.caches.in_line.Has(at); }

// By sight or telepathy.
[[gnu::always_inline]] inline bool Senses(const Game& game, const Monster& monster) {
  if (game.caches.seen.HasUnchecked(monster.at)) {
    if (monster.disguised()) return false;
    // A doorway or a cloud can be seen from where whoever stands in it cannot.
    return InLineOfSight(game, monster.at) || !game.caches.clear.Has(monster.at) ||
           Adjacent(game.hero.at, monster.at);
  }
  if (!IsBlind(game)) return false;
  return monster.id == game.hero.held_by ||
         (Has(game, Property::kTelepathy) && !game.TypeOf(monster).Is(Trait::kMindless));
}
// A quick test that spares a loop over the monsters: if false, the hero senses none.
inline bool MaySenseAny(const Game& game) {
  return game.caches.seen.Meets(game.caches.occupied, game.caches.seen_rows) || IsBlind(game);
}
// Gives a monster its id in the hero's view, the first time that the hero senses it.
inline void Acquaint(Game& game, Monster& monster) {
  if (monster.known_as == 0) monster.known_as = ++game.monsters_known;
}

// How a square looks to one who sees it: secret doors as wall, and only the traps already found.
Scenery SceneryAt(const Level& level, Point at);
// The same without its trap.
Terrain ApparentTerrain(const Level& level, Point at);
// Puts a square's scenery into the hero's memory, as touch or magic mapping does.
void RememberScenery(Game& game, Point at);
// Puts this item, or none, on top of it there, as detection does.
void RememberItem(Game& game, Point at, const Item* item);
// Remembers its scenery and its top item.
void RememberSquare(Game& game, Point at);

// Works out sight afresh. The functions of world/ call it whenever it could change.
void RefreshSight(Turn& turn);
// Commits what is in sight to memory. The scheduler calls it after every action.
void TakeIn(Game& game);

// Makes every cache from the fields alone: after loading, and after building a level.
void RebuildCaches(Game& game);

}  // namespace yendor
