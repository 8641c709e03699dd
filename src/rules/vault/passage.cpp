#include "rules/vault/passage.h"

#include <algorithm>
#include <span>

#include "rules/vault/premises.h"
#include "rules/vault/table.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::vault {
namespace {

// Reverts this many squares, from the vault's end.
void Revert(Turn& turn, const Rule& rule, size_t count) {
  std::vector<PassageSquare>& passage = turn.level().vault.passage;
  const std::span<const PassageSquare> closing(passage.data(), count);

  const auto in_view = std::ranges::find_if(
      closing, [&](const PassageSquare& square) { return Sees(turn.game(), square.at); });
  if (in_view != closing.end()) turn.Emit(kPassageCloses, kPassageShuts, {.to = in_view->at});

  for (const PassageSquare& square : closing) {
    turn.level().lit.Set(square.at, square.was_lit);
    SetTerrain(turn, rule, square.at, square.was);
  }
  // Only now, so that nothing is moved to a square that is about to close.
  for (const PassageSquare& square : closing) Evict(turn, rule, square.at);
  passage.erase(passage.begin(), passage.begin() + std::ssize(closing));
}

// How many squares, from the vault's end, are behind both the guard and the hero's sight.
size_t CountUnwatched(const Game& game) {
  const VaultVisit& visit = game.level.vault;
  const Monster* guard = game.level.FindMonster(visit.guard);
  const auto watched = std::ranges::find_if(visit.passage, [&](const PassageSquare& square) {
    return square.at == game.hero.at || InLineOfSight(game, square.at) ||
           (guard != nullptr && square.at == guard->at);
  });
  return static_cast<size_t>(watched - visit.passage.begin());
}

void RebuildWall(Turn& turn, Point at) {
  const Point inside = (VaultFloor(turn.level()) & turn.game().caches.ground).NearestTo(at);
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    if (item.kind != ItemKind::kGold || !inside.on_map()) return;
    turn.Emit(kWallRepair, kGoldReturns, {.item = &item, .from = at, .to = inside});
    MoveItem(turn, kWallRepair, item, Place::Floor(inside));
  });
  SetTerrain(turn, kWallRepair, at, WallAt(*turn.level().RoomAt(at), at));
}

}  // namespace

void OpenSquare(Turn& turn, const Rule& rule, Point at) {
  Level& level = turn.level();
  // A hole that was dug in the ring before he came closes as wall, like the rest of the ring.
  const bool in_hole = InVault(level, at) && !IsSolid(level.terrain[at]);
  const Terrain was = in_hole ? WallAt(*level.RoomAt(at), at) : level.terrain[at];
  level.vault.passage.push_back({.at = at, .was = was, .was_lit = level.lit.Has(at)});

  const bool in_rock = was == Terrain::kRock || was == Terrain::kSecretCorridor;
  SetTerrain(turn, rule, at, in_rock ? Terrain::kCorridor : Terrain::kDoorway);
}

void ShatterBoulders(Turn& turn, const Rule& rule, Point at) {
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    if (item.kind != ItemKind::kBoulder) return;
    turn.Emit(rule, kShattersBoulder, {.to = at});
    DestroyItem(turn, rule, item);
  });
}

void CloseBehind(Turn& turn) {
  VaultVisit& visit = turn.level().vault;
  if (visit.phase == GuardPhase::kClosing && !InPassage(turn.level(), turn.hero().at)) {
    ClosePassage(turn, kPassageCloses);
    visit = {.timer = visit.timer};
  } else if (!visit.passage.empty()) {
    Revert(turn, kPassageCloses, CountUnwatched(turn.game()));
  }
}

void ClosePassage(Turn& turn, const Rule& rule) {
  Revert(turn, rule, turn.level().vault.passage.size());
}

void RepairWalls(Turn& turn) {
  const Level& level = turn.level();
  const BitGrid ring = VaultSquares(level) - VaultFloor(level);
  BitGrid holes = (ring & turn.game().caches.clear) - PassageSquares(level);
  holes.Remove(turn.hero().at);

  holes.ForEach([&](Point at) { RebuildWall(turn, at); });
  holes.ForEach([&](Point at) { Evict(turn, kWallRepair, at); });
}

}  // namespace yendor::vault
