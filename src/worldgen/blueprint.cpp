#include "worldgen/blueprint.h"

#include "content/collection.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/blueprint_things.h"
#include "worldgen/construction.h"
#include "worldgen/generate.h"
#include "worldgen/layout.h"
#include "worldgen/pieces/sketch.h"
#include "worldgen/scatter.h"
#include "worldgen/stamp.h"
#include "worldgen/supplies.h"
#include "worldgen/table.h"

namespace yendor::worldgen {

namespace {

void BuildKeyedMap(Turn& turn, const KeyedMap& map) {
  Level& level = turn.level();
  level.drawn = true;
  level.spawns = false;
  BuildLevelFile(turn, {.is_users = true, .blueprint = map.plan}, Author::kLevelFile);
  for (const Passage& passage : map.passages) {
    const LevelId to = LevelOfMap(passage.to);
    AddExit(turn, kFixedLevel,
            {.at = passage.at,
             .kind = to.number > level.id.number ? ExitKind::kDown : ExitKind::kUp,
             .to = to});
  }
  RebuildCaches(turn.game());
}

}  // namespace

bool BuildFixedLevel(Turn& turn) {
  Game& game = turn.game();
  if (game.level.id.branch == Branch::kHideout) {
    const Turn::Generating terrain(turn,
                                   StreamOf(game.future_seed, Purpose::kTerrain, game.level.id));
    const std::vector<KeyedMap>& maps = KeyedLevelOf(turn.content()).maps;
    BuildKeyedMap(turn, maps[std::min(MapOf(game), maps.size() - 1)]);
    return true;
  }
  const auto variants = VariantsOf(turn.content(), game.level.special, game.hero.role);
  if (variants.empty()) return false;
  const Turn::Generating terrain(turn,
                                 StreamOf(game.future_seed, Purpose::kTerrain, game.level.id));
  BuildLevelFile(turn, DrawByWeight(turn, kWhichVariant, variants), Author::kLevelFile);
  return true;
}

void BuildLevelFile(Turn& turn, const FixedLevel& file, Author author) {
  Game& game = turn.game();
  turn.Mark(kFixedLevel);
  for (const Rule* rule : file.rules) turn.Mark(*rule);
  // A user's file may draw only part of what the rules expect of its level, as a scenario may.
  game.level.drawn = file.is_users;
  RebuildCaches(game);
  const uint8_t piece =
      file.wired != nullptr ? AddPlacedPiece(game, *file.wired, file.blueprint) : 0;
  Construction construction(turn, file.blueprint, author, piece);
  construction.LayTerrain();

  const Turn::Generating population(
      turn, StreamOf(game.future_seed, Purpose::kPopulation, game.level.id));
  construction.AddContents();
  const BitGrid bare = BareSquares(game, game.caches.ground);
  if (!MissingExits(game).empty() || (HoldsSupplies(game) && bare.empty()))
    return KeepPromises(turn);
  if (HoldsSupplies(game)) LaySupplies(turn, bare);
  RebuildCaches(game);
}

void StampBlueprint(Turn& turn, const Blueprint& blueprint, const Piece* wired) {
  const uint8_t piece = wired != nullptr ? AddPlacedPiece(turn.game(), *wired, blueprint) : 0;
  if (!blueprint.drawn() && blueprint.placements.empty() && !blueprint.dark) return;
  Construction construction(turn, blueprint, Author::kScenario, piece);
  construction.LayTerrain();
  construction.AddContents();
  if (blueprint.dark && !blueprint.drawn()) turn.level().lit = {};
}

void BuildPack(Turn& turn, std::span<const ItemSpec> items) {
  Decider decider(turn, Author::kScenario);
  BuildItems(decider, items, Place::Pack());
}

}  // namespace yendor::worldgen
