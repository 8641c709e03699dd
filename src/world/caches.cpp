#include "world/caches.h"

#include <algorithm>

#include "base/line_of_sight.h"
#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor {
namespace {

constexpr int kLuckstoneLuck = 3;

constexpr EnumSet<Terrain> kFrames =
    kOtherWalls |
    EnumSet<Terrain>{Terrain::kVerticalWall, Terrain::kHorizontalWall, Terrain::kDoorway,
                     Terrain::kOpenDoor,     Terrain::kClosedDoor,     Terrain::kLockedDoor,
                     Terrain::kSecretDoor,   Terrain::kCloud,          Terrain::kRaisedDrawbridge};

void CacheTerrainRow(Game& game, int y) {
  BitRow clear = 0;
  BitRow transparent = 0;
  BitRow ground = 0;
  BitRow frames = 0;
  for (int x = 1; x < kColumns; ++x) {
    const Terrain terrain = game.level.terrain[Point(x, y)];
    if (terrain == Terrain::kRock) continue;
    const BitRow column = BitRow{1} << x;
    if (!IsSolid(terrain)) clear |= column;
    if (IsTransparent(terrain)) transparent |= column;
    if (kGround.Has(terrain)) ground |= column;
    if (kFrames.Has(terrain)) frames |= column;
    if (terrain == Terrain::kClosedDoor) game.caches.unlocked_doors.Add({x, y});
  }
  game.caches.clear.SetRow(y, clear);
  game.caches.transparent.SetRow(y, transparent);
  game.caches.ground.SetRow(y, ground);
  game.caches.frames.SetRow(y, frames);
}

bool IsInForce(const ItemType& type, const Item& item) {
  return item.worn || type.Is(ItemTrait::kWorksCarried);
}

Gear SumGear(const Game& game) {
  Gear gear;
  int64_t weight = 0;
  int luckstones = 0;
  for (const Item& item : game.hero.pack) {
    if (item.place.holder != Holder::kHero) {
      if (item.kind == ItemKind::kGold) gear.contained_gold += item.count;
      continue;
    }
    const ItemType& type = game.TypeOf(item);
    weight += WeightOf(game, item);
    gear.has_amulet = gear.has_amulet || item.kind == ItemKind::kAmuletOfYendor;
    if (item.lit) gear.light_radius = std::max(gear.light_radius, type.light_radius);
    if (item.worn && type.item_class == ItemClass::kArmor)
      gear.armor += type.armor + item.enchantment;
    if (!IsInForce(type, item)) continue;
    gear.properties.Add(type.properties);
    if (type.properties.Has(Property::kLuck)) luckstones += item.cursed() ? -1 : 1;
  }
  gear.weight = static_cast<int>(std::min<int64_t>(weight, kLargestStat));
  gear.luck = kLuckstoneLuck * Sign(luckstones);
  return gear;
}

bool NeedsTimer(const Item& item) { return item.lit || item.kind == ItemKind::kCorpse; }

BitRow ColumnsAround(int x, int radius) {
  return ColumnSpan(std::max(x - radius, 1), std::min(x + radius, kColumns - 1));
}

// Walks away from the hero's row. A frame shows if lit floor in line of sight lies beside it on the
// hero's side; so a lit room shows its walls from within, but not from the corridor behind them.
void SeeRows(const Game& game, int heading, BitGrid& seen) {
  const Caches& caches = game.caches;
  const Point eye = game.hero.at;
  const BitRow rightward = ColumnSpan(eye.x, kColumns - 1);
  const BitRow leftward = ColumnSpan(1, eye.x);
  const int radius = caches.gear.light_radius;
  const BitRow lamplit = radius > 0 ? ColumnsAround(eye.x, radius) : 0;
  const BitRow within_reach = ColumnsAround(eye.x, 1);
  BitRow nearer_floor = 0;
  for (int y = eye.y, depth = 0; y >= 0 && y < kRows; y += heading, ++depth) {
    const BitRow in_line = caches.in_line.row(y);
    if (depth > 1 && (in_line | nearer_floor) == 0) continue;
    const BitRow light =
        game.level.lit.row(y) | caches.glowing.row(y) | (depth <= radius ? lamplit : 0);
    const BitRow frames = caches.frames.row(y);
    const BitRow floor = in_line & light & ~frames;
    const BitRow source = floor | nearer_floor;
    const BitRow beside = source | (source & rightward) << 1 | (source & leftward) >> 1;
    const BitRow adjacent = depth <= 1 ? within_reach : 0;
    seen.SetRow(y, (in_line & light) | (beside & frames) | adjacent);
    nearer_floor = floor;
  }
}

}  // namespace

bool CacheTerrain(Game& game, Point at) {
  const Terrain terrain = game.level.terrain[at];
  const bool alters_sight = game.caches.transparent.Has(at) != IsTransparent(terrain) ||
                            game.caches.frames.Has(at) != kFrames.Has(terrain);
  game.caches.transparent.Set(at, IsTransparent(terrain));
  game.caches.clear.Set(at, !IsSolid(terrain));
  game.caches.ground.Set(at, kGround.Has(terrain));
  game.caches.frames.Set(at, kFrames.Has(terrain));
  game.caches.unlocked_doors.Set(at, terrain == Terrain::kClosedDoor);
  game.caches.stale.Add(at);
  return alters_sight;
}

bool CacheItems(Game& game) {
  Caches& caches = game.caches;
  const Gear old_gear = std::exchange(caches.gear, SumGear(game));
  const BitGrid old_glow = std::exchange(caches.glowing, {});
  caches.has_timed_items = std::ranges::any_of(game.hero.pack, NeedsTimer);
  caches.has_monster_gear = false;
  for (const Item& item : game.level.items) {
    caches.has_monster_gear |=
        item.place.holder == Holder::kMonster && item.kind != ItemKind::kGold;
    if (!NeedsTimer(item)) continue;
    caches.has_timed_items = true;
    if (!item.lit || item.place.holder != Holder::kFloor) continue;
    const int radius = game.TypeOf(item).light_radius;
    const BitGrid reach = BitGrid::Of(Rectangle::Around(item.place.at, radius, radius));
    caches.glowing = caches.glowing | reach;
  }
  return caches.glowing != old_glow || caches.gear.light_radius != old_gear.light_radius ||
         caches.gear.properties != old_gear.properties;
}

BitGrid SquaresSeen(const Game& game) {
  BitGrid seen;
  if (IsBlind(game) || !game.hero.at.on_map()) return seen;
  SeeRows(game, -1, seen);
  SeeRows(game, +1, seen);
  return seen;
}

void CacheSight(Game& game) {
  const Point eye = game.hero.at;
  game.caches.in_line = eye.on_map() ? LineOfSight(game.caches.transparent, eye) : BitGrid();
  game.caches.seen = SquaresSeen(game);
}

void RebuildCaches(Game& game) {
  Caches& caches = game.caches = {};
  for (int y = 0; y < kRows; ++y) CacheTerrainRow(game, y);
  for (const Trap& trap : game.level.traps) caches.trapped.Add(trap.at);
  for (const Monster& monster : game.level.monsters) caches.occupied.Add(monster.at);
  for (const Item& item : game.level.items) {
    if (item.place.holder != Holder::kFloor) continue;
    caches.littered.Add(item.place.at);
    if (item.kind == ItemKind::kBoulder) caches.boulders.Add(item.place.at);
  }
  for (int index = 0; index < kSquares; ++index)
    caches.remembered.cells[index] = game.level.memory.Top(index);
  caches.stale = BitGrid::Of(kWholeMap);
  if (game.wired()) caches.listening = Listening::ForAnything();
  CacheItems(game);
  CacheSight(game);
}

}  // namespace yendor
