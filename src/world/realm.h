// Looking things up in the keyed level. But for the first two, these need game.realm to exist.
#pragma once

#include "content/keyed.h"
#include "state/game.h"

namespace yendor {

// Whether the hero is on one of its maps.
inline bool InRealm(const Game& game) {
  return game.level.id.branch == Branch::kHideout && game.realm.exists();
}
// Points a realm's caches at its content and the hero's map. False if the content has no such
// level.
bool RefitRealm(Game& game);

inline const KeyedLevel& KeyedOf(const Game& game) { return *game.realm.found.level; }
inline size_t MapOf(const Game& game) { return game.level.id.number - 1U; }
constexpr LevelId LevelOfMap(size_t map) {
  return {.branch = Branch::kHideout, .number = static_cast<uint8_t>(map + 1)};
}

// Null if it has none.
const Faction* FactionOf(const Game& game, const Monster& monster);
inline Standing RelationOf(const Game& game, const Faction& one, size_t other) {
  return static_cast<Standing>(game.realm.piece.variables[one.relations[other]].value);
}
inline Attitude AttitudeOf(const Game& game, const Faction& faction) {
  return RelationOf(game, faction, KeyedOf(game).factions.size()) == Standing::kHostile
             ? Attitude::kHostile
             : Attitude::kPeaceful;
}

// The secret doors that it can use, on the hero's map.
BitGrid DoorsKnownTo(const Game& game, const Monster& monster);
// Rule faction.roster. It does nothing for one of no roster.
void StrikeFromRoster(Game& game, const Monster& dead);

}  // namespace yendor
