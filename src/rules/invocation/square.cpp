// The vibrating square, and the stair that replaces it.
#include "rules/invocation/invocation.h"
#include "rules/invocation/rite.h"
#include "rules/invocation/table.h"
#include "rules/movement/enter.h"
#include "rules/temple/temple.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/terrain.h"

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
  if (turn.level().TrapAt(at) != nullptr) RemoveTrap(turn, at);

  const Terrain was = turn.level().terrain[at];
  if (was != terrain) SetTerrain(turn, kTerrain, at, terrain);
  if (was == Terrain::kAltar) temple::AltarSpoiled(turn, at);
}

void MeetNewTerrain(Turn& turn, Monster& monster) {
  monster.trapped = 0;
  movement::SettleMonster(turn, monster);
  // An eel whose pool has dried up.
  if (!monster.gone && !CanStand(turn.game(), turn.TypeOf(monster), monster.at)) {
    Evict(turn, kTerrain, monster.at);
  }
}

void WashAshore(Turn& turn, Point at) {
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    const Point dry = turn.game().caches.ground.NearestTo(at);
    turn.Emit(kTerrain, kWashedAshore, {.item = &item, .from = at, .to = dry});
    MoveItem(turn, kTerrain, item, Place::Floor(dry));
  });
}

}  // namespace

// Rule invoke.square.
void NoticeSquare(Turn& turn) {
  RevealTrap(turn, turn.hero().at);
  turn.Emit(kSquare, kFloorHums, {.actor = turn.hero(), .to = turn.hero().at});
}

// Rule invoke.terrain.
void OpenTheStair(Turn& turn) {
  const Point centre = turn.hero().at;
  const Rings rings(centre);
  turn.Emit(kTerrain, kGroundHeaves, {.actor = turn.hero(), .to = centre});
  if (turn.hero().Is(Status::kTrapped)) SetStatus(turn, kTerrain, Status::kTrapped, 0);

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

  // Monsters before items, so that what the drowned let fall is washed ashore too.
  for (Monster& monster : turn.level().monsters) {
    if (area.Has(monster.at)) MeetNewTerrain(turn, monster);
  }
  area.ForEach([&](Point at) {
    if (rings.TerrainAt(at) == Terrain::kWater) WashAshore(turn, at);
  });
}

}  // namespace yendor::invocation
