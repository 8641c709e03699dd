#include "world/sight.h"

#include "world/caches.h"
#include "world/item_lookup.h"

namespace yendor {
namespace {

// A secret door must not turn on its side when the wall beside it is dug away.
bool PassesForRow(const Level& level, Point door) {
  const Scenery remembered = level.memory.scenery[door];
  if (remembered == SceneryOf(Terrain::kHorizontalWall)) return true;
  if (remembered == SceneryOf(Terrain::kVerticalWall)) return false;
  const Room* room = level.RoomAt(door);
  return (room != nullptr && (door.y < room->floor.low.y || door.y > room->floor.high.y)) ||
         level.TerrainAt(door + Point(-1, 0)) == Terrain::kHorizontalWall ||
         level.TerrainAt(door + Point(1, 0)) == Terrain::kHorizontalWall;
}

}  // namespace

namespace {

// A disguise is remembered as the item that it passes for, until its wearer wakes.
void TakeInDisguise(Game& game, Monster& monster) {
  if (!monster.asleep) monster.disguise = ItemKind::kNone;

  const Item semblance{.kind = monster.disguise};
  RememberItem(game, monster.at, monster.asleep ? &semblance : TopItemAt(game, monster.at));
}

}  // namespace

Terrain ApparentTerrain(const Level& level, Point at) {
  switch (const Terrain terrain = level.terrain[at]) {
    case Terrain::kLockedDoor:
      return Terrain::kClosedDoor;
    case Terrain::kSecretCorridor:
      return Terrain::kRock;
    case Terrain::kSecretDoor:
      return PassesForRow(level, at) ? Terrain::kHorizontalWall : Terrain::kVerticalWall;
    default:
      return terrain;
  }
}

Scenery SceneryAt(const Level& level, Point at) {
  const Trap* trap = level.TrapAt(at);
  return trap != nullptr && trap->seen ? SceneryOf(trap->kind)
                                       : SceneryOf(ApparentTerrain(level, at));
}

void RememberScenery(Game& game, Point at) {
  if (!at.on_map()) return;
  game.level.memory.scenery[at] = game.caches.trapped.Has(at)
                                      ? SceneryAt(game.level, at)
                                      : SceneryOf(ApparentTerrain(game.level, at));
  game.caches.remembered[at] = game.level.memory.Top(at.index());
}

void RememberItem(Game& game, Point at, const Item* item) {
  if (!at.on_map()) return;
  Memory& memory = game.level.memory;
  memory.item_glyphs[at] =
      static_cast<Glyph>(item == nullptr ? 0 : game.content()[LookOf(game, *item)].glyph);
  game.caches.remembered[at] = memory.Top(at.index());
}

void RememberSquare(Game& game, Point at) {
  if (!at.on_map()) return;
  RememberScenery(game, at);
  RememberItem(game, at, TopItemAt(game, at));
}

void RefreshSight(Turn& turn) {
  if (!turn.generating()) CacheSight(turn.game());
}

void TakeIn(Game& game) {
  Caches& caches = game.caches;
  if (caches.seen.Meets(caches.stale, caches.seen_rows)) {
    const BitGrid news = caches.seen & caches.stale;
    caches.stale = caches.stale - news;
    news.ForEach([&](Point at) { RememberSquare(game, at); });
  }
  if (IsBlind(game) && !game.hero.Is(Status::kSwallowed)) RememberSquare(game, game.hero.at);
  if (!MaySenseAny(game)) return;
  for (Monster& monster : game.level.monsters) {
    if (monster.disguise != ItemKind::kNone && Sees(game, monster.at))
      TakeInDisguise(game, monster);
    if (monster.known_as == 0 && Senses(game, monster)) Acquaint(game, monster);
  }
}

}  // namespace yendor
