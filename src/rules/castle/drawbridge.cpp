#include "rules/castle/drawbridge.h"

#include "rules/castle/table.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "world/creatures.h"
#include "world/terrain.h"

namespace yendor::castle {
namespace {

// The moat beside a gateway; nowhere if there is none, as when a boulder has filled it.
Point SpanOf(const Level& level, Point gateway) {
  for (const Point step : {Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)}) {
    if (level.TerrainAt(gateway + step) == Terrain::kWater) return gateway + step;
  }
  return kNowhere;
}

void DropIntoMoat(Turn& turn, Point span) {
  SetTerrain(turn, movement::kDoors, span, Terrain::kWater);
  movement::SettleItems(turn, span);
  if (Monster* monster = MonsterAt(turn.game(), span)) movement::SettleMonster(turn, *monster);
  if (!turn.over() && turn.hero().at == span) movement::SettleHero(turn);
}

}  // namespace

// Rule base.doors.
bool LowerDrawbridge(Turn& turn, Point at) {
  if (turn.level().TerrainAt(at) != Terrain::kRaisedDrawbridge) return false;
  const Point span = SpanOf(turn.level(), at);
  turn.Emit(movement::kDoors, kBridgeLowers, {.to = at});
  SetTerrain(turn, movement::kDoors, at, Terrain::kDoorway);
  if (span == kNowhere) return true;
  SetTerrain(turn, movement::kDoors, span, Terrain::kLoweredDrawbridge);
  Monster* beneath = MonsterAt(turn.game(), span);
  if (beneath != nullptr && turn.TypeOf(*beneath).Is(Trait::kAquatic)) {
    MoveAside(turn, movement::kDoors, *beneath);
  }
  return true;
}

// Rule base.doors.
bool WreckDrawbridge(Turn& turn, Point at) {
  const Terrain terrain = turn.level().TerrainAt(at);
  if (terrain != Terrain::kRaisedDrawbridge && terrain != Terrain::kLoweredDrawbridge) return false;
  turn.Emit(movement::kDoors, kBridgeWrecked, {.to = at});
  if (terrain == Terrain::kRaisedDrawbridge) {
    SetTerrain(turn, movement::kDoors, at, Terrain::kDoorway);
  } else {
    DropIntoMoat(turn, at);
  }
  return true;
}

}  // namespace yendor::castle
