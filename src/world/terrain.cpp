#include "world/terrain.h"

#include <vector>

#include "world/caches.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor {
namespace {

template <class Feature>
void EraseAt(std::vector<Feature>& features, Point at) {
  std::erase_if(features, [at](const Feature& feature) { return feature.at == at; });
}

bool HoldsTraps(Terrain terrain) {
  return kFloors.Has(terrain) || kFumes.Has(terrain) || terrain == Terrain::kCorridor ||
         terrain == Terrain::kDoorway || kSky.Has(terrain);
}

}  // namespace

void SetTerrain(Turn& turn, const Rule& rule, Point at, Terrain terrain) {
  Level& level = turn.level();
  const Terrain old = level.terrain[at];
  if (old == terrain) return;
  if (old == Terrain::kAltar) EraseAt(level.altars, at);
  if (old == Terrain::kUpStair || old == Terrain::kDownStair) EraseAt(level.exits, at);
  if (!HoldsTraps(terrain)) RemoveTrap(turn, at);
  if (!kGround.Has(terrain)) EraseAt(level.engravings, at);
  EraseAt(level.passing, at);
  level.terrain[at] = terrain;
  const bool alters_sight = CacheTerrain(turn.game(), at);
  if (turn.generating()) return;

  // A secret door takes its look from the walls beside it.
  Rectangle::Around(at, 1, 0).ForEach([&](Point beside) { turn.game().caches.stale.Add(beside); });
  if (alters_sight) RefreshSight(turn);
  turn.Emit(rule, world::kTerrainChanges, {.to = at, .word = NameOf(ApparentTerrain(level, at))});
}

void AddAltar(Turn& turn, const Rule& rule, Point at, Alignment alignment) {
  SetTerrain(turn, rule, at, Terrain::kAltar);
  EraseAt(turn.level().altars, at);
  turn.level().altars.push_back({.at = at, .alignment = alignment});
}

void AddExit(Turn& turn, const Rule& rule, const Exit& exit) {
  if (exit.kind == ExitKind::kPortal) {
    AddTrap(turn, {.at = exit.at, .kind = TrapKind::kMagicPortal});
  } else {
    SetTerrain(turn, rule, exit.at,
               exit.kind == ExitKind::kUp ? Terrain::kUpStair : Terrain::kDownStair);
  }
  EraseAt(turn.level().exits, exit.at);
  turn.level().exits.push_back(exit);
}

void AddTrap(Turn& turn, const Trap& trap) {
  RemoveTrap(turn, trap.at);
  turn.level().traps.push_back(trap);
  turn.game().caches.trapped.Add(trap.at);
  turn.game().caches.stale.Add(trap.at);
}

void RemoveTrap(Turn& turn, Point at) {
  Caches& caches = turn.game().caches;
  if (!caches.trapped.Has(at)) return;
  if (turn.level().TrapAt(at)->kind == TrapKind::kMagicPortal) EraseAt(turn.level().exits, at);
  EraseAt(turn.level().traps, at);
  caches.trapped.Remove(at);
  caches.stale.Add(at);
}

void RevealTrap(Turn& turn, Point at) {
  Trap* trap = turn.level().TrapAt(at);
  if (trap == nullptr) return;
  trap->seen = true;
  RememberScenery(turn.game(), at);
}

void Engrave(Level& level, Point at, TextId text) {
  EraseAt(level.engravings, at);
  if (text != TextId::kNone) level.engravings.push_back({.at = at, .text = text});
}

bool AddRoom(Level& level, RoomKind kind, const BitGrid& floor) {
  if (level.rooms.size() >= kMostRooms || floor.empty()) return false;
  Rectangle bounds{.low = kWholeMap.high, .high = kWholeMap.low};
  const auto number = static_cast<uint8_t>(level.rooms.size() + 1);
  floor.ForEach([&](Point at) {
    bounds.low = {std::min(bounds.low.x, at.x), std::min(bounds.low.y, at.y)};
    bounds.high = {std::max(bounds.high.x, at.x), std::max(bounds.high.y, at.y)};
  });
  floor.Grown().ForEach([&](Point at) { level.room_numbers[at] = number; });
  level.rooms.push_back({.kind = kind, .floor = bounds});
  return true;
}

bool InRoom(const Level& level, Point at, RoomKind kind) {
  const Room* room = level.RoomAt(at);
  return room != nullptr && room->kind == kind;
}

BitGrid SecludedSquares(const Level& level) {
  BitGrid squares;
  for (const Room& room : level.rooms) {
    if (room.secluded) squares = squares | BitGrid::Of(room.floor);
  }
  return squares;
}

BitGrid FreeSquares(const Game& game) {
  BitGrid squares = game.caches.ground - game.caches.occupied - game.caches.boulders;
  squares.Remove(game.hero.at);
  return squares;
}

BitGrid SafeSquares(const Game& game) { return FreeSquares(game) - game.caches.trapped; }

void Evict(Turn& turn, const Rule& rule, Point at) {
  Game& game = turn.game();
  Monster* monster = MonsterAt(game, at);
  if (monster != nullptr && !CanStand(game, turn.TypeOf(*monster), at) &&
      !MoveAside(turn, rule, *monster)) {
    Vanish(turn, rule, *monster);
  }
  if (game.caches.ground.Has(at) || !game.caches.littered.Has(at)) return;
  const Point refuge = game.caches.ground.NearestTo(at);
  if (!refuge.on_map()) return;
  ForEachItemIn(game, Place::Floor(at), [&](Item& item) {
    turn.Emit(rule, world::kItemShifts, {.item = &item, .from = at, .to = refuge});
    MoveItem(turn, rule, item, Place::Floor(refuge));
  });
}

}  // namespace yendor
