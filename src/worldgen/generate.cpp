#include "worldgen/generate.h"

#include "world/sight.h"
#include "worldgen/blueprint.h"
#include "worldgen/features.h"
#include "worldgen/layout.h"
#include "worldgen/pieces/embedding.h"
#include "worldgen/population.h"
#include "worldgen/scatter.h"
#include "worldgen/supplies.h"

namespace yendor::worldgen {
namespace {

// The floor of the plain rooms. A scenario that moves Medusa may have turned the level into a maze.
BitGrid SitesForSupplies(const Game& game) {
  BitGrid floor;
  for (const Room& room : game.level.rooms) {
    if (room.kind == RoomKind::kOrdinary && room.use == RoomUse::kPlain)
      floor = floor | BareFloor(game.level, room);
  }
  return floor.empty() ? BareSquares(game, game.caches.ground - SquaresOfPieces(game.level))
                       : floor;
}

}  // namespace

void GenerateLevel(Turn& turn, LevelId id, Wishes wishes) {
  Game& game = turn.game();
  game.level = {.id = id, .special = game.layout.SpecialAt(id)};
  if (BuildFixedLevel(turn)) return;
  Works pieces;
  {
    const Turn::Generating terrain(turn, StreamOf(game.future_seed, Purpose::kTerrain, id));
    pieces = BuildTerrain(turn, wishes);
  }
  RebuildCaches(game);

  const Turn::Generating population(turn, StreamOf(game.future_seed, Purpose::kPopulation, id));
  for (const auto& piece : pieces) piece->AddContents();
  Populate(turn);
  if (HoldsSupplies(game)) LaySupplies(turn, SitesForSupplies(game));
  RebuildCaches(game);
}

}  // namespace yendor::worldgen
