#include "worldgen/generate.h"

#include "world/sight.h"
#include "worldgen/blueprint.h"
#include "worldgen/features.h"
#include "worldgen/layout.h"
#include "worldgen/population.h"
#include "worldgen/supplies.h"

namespace yendor::worldgen {
namespace {

BitGrid FloorOfPlainRooms(const Level& level) {
  BitGrid floor;
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary) floor = floor | BareFloor(level, room);
  }
  return floor;
}

}  // namespace

void GenerateLevel(Turn& turn, LevelId id) {
  Game& game = turn.game();
  game.level = {.id = id, .special = game.layout.SpecialAt(id)};
  if (BuildFixedLevel(turn)) return;
  {
    const Turn::Generating terrain(turn, StreamOf(game.future_seed, Purpose::kTerrain, id));
    BuildTerrain(turn);
  }
  RebuildCaches(game);

  const Turn::Generating population(turn, StreamOf(game.future_seed, Purpose::kPopulation, id));
  Populate(turn);
  if (HoldsSupplies(game)) LaySupplies(turn, FloorOfPlainRooms(game.level));
  RebuildCaches(game);
}

}  // namespace yendor::worldgen
