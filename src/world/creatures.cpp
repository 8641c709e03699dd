#include "world/creatures.h"

#include <algorithm>
#include <utility>

#include "base/assert.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/seals.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/trade.h"

namespace yendor {
namespace {

BitGrid SquaresAmong(const Game& game, const SpeciesType& type, const BitGrid& among) {
  const Caches& caches = game.caches;
  BitGrid squares = type.Is(Trait::kAquatic) ? BitGrid{} : caches.ground & among;
  if (type.Is(Trait::kAquatic) || type.Is(Trait::kSwims) || type.Is(Trait::kFlies)) {
    ((caches.clear & among) - caches.ground).ForEach([&](Point at) {
      squares.Set(at, CanStand(game, type, at));
    });
  }
  squares.Remove(game.hero.at);
  return squares - caches.occupied - caches.boulders;
}

Point NearestRefuge(const Game& game, const Monster& monster, const Rectangle& area) {
  const BitGrid squares = SquaresAmong(game, game.TypeOf(monster), BitGrid::Of(area));
  return OnSameSide(game.level, squares, monster.at).NearestTo(monster.at);
}

}  // namespace

const Monster* MonsterAt(const Game& game, Point at) {
  if (!game.caches.occupied.Has(at)) return nullptr;
  const auto found = std::ranges::find(game.level.monsters, at, &Monster::at);
  return found == game.level.monsters.end() ? nullptr : &*found;
}

Monster* MonsterAt(Game& game, Point at) {
  return const_cast<Monster*>(MonsterAt(std::as_const(game), at));
}

bool CanStand(const Game& game, const SpeciesType& type, Point at) {
  if (!at.on_map()) return false;
  const Terrain terrain = game.level.terrain[at];
  if (terrain == Terrain::kWater) {
    return type.Is(Trait::kSwims) || type.Is(Trait::kAquatic) || type.Is(Trait::kFlies);
  }
  if (terrain == Terrain::kLava) return type.Is(Trait::kFlies);
  return kGround.Has(terrain) || type.Is(Trait::kPassesWalls);
}

BitGrid SquaresFor(const Game& game, const SpeciesType& type) {
  return SquaresAmong(game, type, game.caches.clear);
}

void MoveMonster(Turn& turn, const Rule& rule, Monster& monster, Point to) {
  BitGrid& occupied = turn.game().caches.occupied;
  YD_ASSERT(to.on_map() && !occupied.Has(to));
  const Point from = std::exchange(monster.at, to);
  occupied.Remove(from);
  occupied.Add(to);
  monster.trapped = 0;
  if (monster.disguise != ItemKind::kNone) {
    monster.disguise = ItemKind::kNone;
    turn.game().caches.stale.Add(from);
  }
  turn.EmitMove(rule, monster, from);
  turn.Moved(monster, from, to);
  if (monster.id == turn.hero().held_by && !Adjacent(to, turn.hero().at)) ReleaseHero(turn, rule);
}

bool MoveAside(Turn& turn, const Rule& rule, Monster& monster) {
  // The bubbles of the Plane of Water do this every turn, and its sea is slow to search.
  Point to = NearestRefuge(turn.game(), monster, Rectangle::Around(monster.at, 1, 1));
  if (!to.on_map()) to = NearestRefuge(turn.game(), monster, kWholeMap);
  if (to.on_map()) MoveMonster(turn, rule, monster, to);
  return to.on_map();
}

void Uproot(Monster& monster, LevelId to) {
  if (to.branch != Branch::kHideout) monster.faction = TextId::kNone;
  monster.goal = monster.post = kNowhere;
  monster.quarry = MonsterId::kNone;
  if (monster.stance != Stance::kInert) monster.stance = Stance::kFree;
}

void PlaceHero(Turn& turn, Point to) {
  turn.hero().at = to;
  RefreshSight(turn);
}

void ReleaseHero(Turn& turn, const Rule& rule) {
  turn.hero().held_by = MonsterId::kNone;
  SetStatus(turn, rule, Status::kSwallowed, 0);
}

void RemoveMonster(Turn& turn, const Rule& rule, Monster& monster) {
  if (monster.gone) return;
  if (monster.species == Species::kShopkeeper) CloseShopOf(turn, monster);
  ForEachItemIn(turn.game(), Place::With(monster.id),
                [&](Item& item) { DestroyItem(turn, rule, item); });
  turn.game().caches.occupied.Remove(monster.at);
  if (monster.disguise != ItemKind::kNone) turn.game().caches.stale.Add(monster.at);
  turn.level().monsters.Remove(monster);
  if (monster.id == turn.hero().held_by) ReleaseHero(turn, rule);
}

void Vanish(Turn& turn, const Rule& rule, Monster& monster) {
  turn.Emit(rule, world::kVanishes, {.actor = monster, .from = monster.at});
  RemoveMonster(turn, rule, monster);
}

void SetAttitude(Turn& turn, const Rule& rule, Monster& monster, Attitude attitude) {
  if (std::exchange(monster.attitude, attitude) == attitude) return;
  turn.Emit(rule, monster.hostile() ? world::kTurnsHostile : world::kCalms,
            {.actor = monster, .word = NameOf(attitude)});
}

}  // namespace yendor
