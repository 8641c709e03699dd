#include "world/caches.h"

#include <algorithm>
#include <cstring>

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

// The caches that rest on terrain alone.
struct TerrainCache {
  BitGrid Caches::* squares;
  bool (*holds)(Terrain);
};

constexpr std::array<TerrainCache, 5> kTerrainCaches{
    {{&Caches::clear, [](Terrain terrain) { return !IsSolid(terrain); }},
     {&Caches::transparent, IsTransparent},
     {&Caches::ground, [](Terrain terrain) { return kGround.Has(terrain); }},
     {&Caches::frames, [](Terrain terrain) { return kFrames.Has(terrain); }},
     {&Caches::unlocked_doors, [](Terrain terrain) { return terrain == Terrain::kClosedDoor; }}}};

// Byte N is 1 if cache N holds the terrain. So a shift and an `or` file a square in all of them.
constexpr auto kTerrainBytes = [] {
  EnumArray<Terrain, uint64_t> bytes;
  for (const Terrain terrain : AllOf<Terrain>()) {
    for (size_t cache = 0; cache < kTerrainCaches.size(); ++cache) {
      bytes[terrain] |= uint64_t{kTerrainCaches[cache].holds(terrain) ? 1U : 0U} << 8 * cache;
    }
  }
  return bytes;
}();

// The caches must be empty.
void CacheAllTerrain(Game& game) {
  constexpr int kRun = 8;
  constexpr std::array<Terrain, kRun> kRockRun{};
  for (int first = 0; first < kSquares; first += kRun) {
    const Terrain* run = &game.level.terrain.cells[first];
    if (std::memcmp(run, kRockRun.data(), kRun) == 0) continue;
    uint64_t bytes = 0;
#pragma GCC unroll 8
    for (int square = 0; square < kRun; ++square) bytes |= kTerrainBytes[run[square]] << square;
#pragma GCC unroll 8
    for (const TerrainCache& cache : kTerrainCaches) {
      (game.caches.*cache.squares).AddEight(Point::FromIndex(first), static_cast<uint8_t>(bytes));
      bytes >>= 8;
    }
  }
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

WideRow ColumnsAround(int x, int radius) {
  return WideSpan(std::max(x - radius, 1), std::min(x + radius, kColumns - 1));
}

// Walks away from the hero's row. A frame shows if lit floor in line of sight lies beside it on the
// hero's side; so a lit room shows its walls from within, but not from the corridor behind them.
template <int kHeading>
void SeeRows(const Game& game, int last_row, BitGrid& seen) {
  const Caches& caches = game.caches;
  const Point eye = game.hero.at;
  const WideRow east = WideSpan(eye.x, kColumns - 1);
  const WideRow west = WideSpan(1, eye.x);
  const int radius = caches.gear.light_radius;
  const WideRow lamplit = radius > 0 ? ColumnsAround(eye.x, radius) : WideRow{};
  WideRow nearer_floor{};
  for (int y = eye.y, depth = 0; y != last_row + kHeading; y += kHeading, ++depth) {
    WideRow light = game.level.lit.wide_row(y) | caches.glowing.wide_row(y);
    if (radius > 0 && depth <= radius) light |= lamplit;
    const WideRow lit = caches.in_line.wide_row(y) & light;
    const WideRow frames = caches.frames.wide_row(y);
    const WideRow floor = lit & ~frames;
    const WideRow source = floor | nearer_floor;
    const WideRow beside = source | Eastward(source & east) | Westward(source & west);
    seen.SetRow(y, lit | (beside & frames));
    nearer_floor = floor;
  }
}

void See(const Game& game, Rows rows, BitGrid& seen) {
  if (IsBlind(game) || !game.hero.at.on_map()) return;
  SeeRows<-1>(game, rows.first, seen);
  SeeRows<+1>(game, rows.last, seen);
  const Point eye = game.hero.at;
  for (int y = std::max(eye.y - 1, 0); y <= std::min(eye.y + 1, kRows - 1); ++y) {
    seen.SetRow(y, seen.wide_row(y) | ColumnsAround(eye.x, 1));
  }
}

}  // namespace

bool CacheTerrain(Game& game, Point at) {
  const Terrain terrain = game.level.terrain[at];
  const bool alters_sight = game.caches.transparent.Has(at) != IsTransparent(terrain) ||
                            game.caches.frames.Has(at) != kFrames.Has(terrain);
  for (const TerrainCache& cache : kTerrainCaches)
    (game.caches.*cache.squares).Set(at, cache.holds(terrain));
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
  See(game, {}, seen);
  return seen;
}

void CacheSight(Game& game) {
  Caches& caches = game.caches;
  caches.in_line = {};
  caches.seen = {};
  const Point eye = game.hero.at;
  const Rows rows = eye.on_map() ? CastLines(caches.transparent, eye, caches.in_line) : Rows{};
  // Walls show beside the last floor in line.
  caches.seen_rows = {.first = std::max(rows.first - 1, 0),
                      .last = std::min(rows.last + 1, kRows - 1)};
  See(game, caches.seen_rows, caches.seen);
}

CroppedGrid<Glyph> Flattened(const Memory& memory) {
  Grid<Glyph> whole;
  for (int index = 0; index < kSquares; ++index) whole.cells[index] = memory.Top(index);
  CroppedGrid<Glyph> cropped;
  Crop<Glyph>(whole.cells, cropped.cells);
  return cropped;
}

void RebuildCaches(Game& game) {
  Caches& caches = game.caches = {};
  CacheAllTerrain(game);
  for (const Trap& trap : game.level.traps) caches.trapped.Add(trap.at);
  for (const Monster& monster : game.level.monsters) caches.occupied.Add(monster.at);
  for (const Item& item : game.level.items) {
    if (item.place.holder != Holder::kFloor) continue;
    caches.littered.Add(item.place.at);
    if (item.kind == ItemKind::kBoulder) caches.boulders.Add(item.place.at);
  }
  caches.remembered = Flattened(game.level.memory);
  caches.stale = BitGrid::Of(kWholeMap);
  if (game.wired()) caches.listening = Listening::ForAnything();
  CacheItems(game);
  CacheSight(game);
}

}  // namespace yendor
