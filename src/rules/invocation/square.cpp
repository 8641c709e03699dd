// The vibrating square, and the stair that replaces it.
#include "rules/invocation/invocation.h"
#include "rules/invocation/rite.h"
#include "rules/invocation/table.h"
#include "rules/movement/enter.h"
#include "rules/temple/temple.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/table.h"

namespace yendor::invocation {
namespace {

// The nested rectangles of rule invoke.terrain, from the inside out.
struct Rings {
  explicit Rings(Point centre)
      : fire(Rectangle::Around(centre, 1, 1)),
        island(Rectangle::Around(centre, 3, 2)),
        moat(Rectangle::Around(centre, 5, 4)),
        shore(Rectangle::Around(centre, 6, 5)) {}

  Terrain TerrainAt(Point at) const {
    return moat.Contains(at) && !island.Contains(at) ? Terrain::kWater : Terrain::kFloor;
  }

  Rectangle fire;    // 3x3
  Rectangle island;  // 7x5
  Rectangle moat;    // 11x9
  Rectangle shore;   // 13x11
};

void Reshape(Turn& turn, Point at, Terrain terrain) {
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    if (item.kind == ItemKind::kBoulder) DestroyItem(turn, kTerrain, item);
  });
  RemoveTrap(turn, at);

  const bool was_altar = turn.level().terrain[at] == Terrain::kAltar;
  SetTerrain(turn, kTerrain, at, terrain);
  if (was_altar) temple::AltarSpoiled(turn, at);
}

}  // namespace

// Rule invoke.square.
void NoticeSquare(Turn& turn) {
  turn.Mark(worldgen::kSquareFind);
  RevealTrap(turn, turn.hero().at);
  turn.Emit(kSquare, kFloorHums, {.actor = turn.hero(), .to = turn.hero().at});
}

// Rule invoke.terrain.
void OpenTheStair(Turn& turn) {
  const Point centre = turn.hero().at;
  const Rings rings(centre);
  turn.Emit(kTerrain, kGroundHeaves, {.actor = turn.hero(), .to = centre});
  SetStatus(turn, kTerrain, Status::kTrapped, 0);

  // Burying a stair or portal could strand the hero.
  BitGrid area = BitGrid::Of(rings.shore);
  for (const Exit& exit : turn.level().exits) area.Remove(exit.at);

  area.ForEach([&](Point at) {
    Reshape(turn, at, rings.TerrainAt(at));
    if (rings.fire.Contains(at) && at != centre) {
      AddTrap(turn, {.at = at, .kind = TrapKind::kFireTrap, .seen = true});
    }
  });
  const LevelId sanctum = turn.game().layout.specials[Special::kSanctum];
  AddExit(turn, kTerrain, {.at = centre, .kind = ExitKind::kDown, .to = sanctum});

  // Monsters before items, so that what the drowned let fall leaves the moat too.
  for (Monster& monster : turn.level().monsters) {
    if (!area.Has(monster.at)) continue;
    monster.trapped = 0;
    movement::SettleMonster(turn, monster);
  }
  area.ForEach([&](Point at) { Evict(turn, kTerrain, at); });
}

}  // namespace yendor::invocation
