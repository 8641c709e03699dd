#include "world/realm.h"

#include "content/collection.h"
#include "world/pieces.h"

namespace yendor {

bool RefitRealm(Game& game) {
  Realm& realm = game.realm;
  const KeyedLevel& keyed = KeyedLevelOf(game.content());
  if (game.texts[realm.piece.name] != keyed.piece.name ||
      game.layout.branches[Branch::kHideout].length != keyed.maps.size() + 1)
    return false;
  if (realm.found.level == nullptr && !RefitPlacedPiece(game, realm.piece)) return false;
  realm.found.level = &keyed;
  const bool on_a_map = InRealm(game) && MapOf(game) < keyed.maps.size();
  realm.piece.found.regions = on_a_map ? &keyed.maps[MapOf(game)].regions : &keyed.nowhere;
  return true;
}

const Faction* FactionOf(const Game& game, const Monster& monster) {
  if (monster.faction == TextId::kNone) return nullptr;
  const std::optional<size_t> index = KeyedOf(game).FindFaction(game.texts[monster.faction]);
  return index ? &KeyedOf(game).factions[*index] : nullptr;
}

BitGrid DoorsKnownTo(const Game& game, const Monster& monster) {
  const Faction* faction = InRealm(game) ? FactionOf(game, monster) : nullptr;
  BitGrid doors;
  if (faction == nullptr) return doors;
  for (const Lore& lore : faction->knows) {
    if (lore.species != monster.species) continue;
    for (const Located<std::string>& key : lore.areas) {
      const KeyedArea* area = KeyedOf(game).FindArea(key.value);
      if (area == nullptr || area->map != MapOf(game)) continue;
      area->squares.Grown().ForEach([&](Point at) {
        if (game.level.terrain[at] == Terrain::kSecretDoor ||
            (area->gates.Has(at) && !kGround.Has(game.level.terrain[at])))
          doors.Add(at);
      });
    }
  }
  return doors;
}

void StrikeFromRoster(Game& game, const Monster& dead) {
  const Faction* faction = InRealm(game) ? FactionOf(game, dead) : nullptr;
  const Troop* troop = faction != nullptr ? faction->TroopOf(dead.species) : nullptr;
  if (troop != nullptr) ++game.realm.piece.variables[troop->dead].value;
}

}  // namespace yendor
