#include "view/map.h"

#include <algorithm>
#include <cstring>

#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor::view {
namespace {

// A fixed length and no aliasing let the compiler vectorise it.
void WidenScenery(const Scenery* __restrict scenery, Glyph* __restrict out) {
  for (int index = 0; index < kSquares; ++index) out[index] = GlyphOfScenery(scenery[index]);
}

void WidenTerrain(const Terrain* __restrict terrain, Terrain locked_looks, Glyph* __restrict out) {
  for (int index = 0; index < kSquares; ++index) {
    const Terrain here = terrain[index];
    out[index] = GlyphOfScenery(SceneryOf(here == Terrain::kLockedDoor ? locked_looks : here));
  }
}

void OverlayRememberedItems(const Glyph* __restrict items, Glyph* __restrict out) {
  for (int index = 0; index < kSquares; ++index) {
    const Glyph bare = out[index];
    out[index] = items[index] != 0 ? items[index] : bare;
  }
}

// For an assisted hero this is rule assist.map. It is only a way of looking: the hero's memory is
// kept as in any other game.
void ObserveWholeMap(const Level& level, Viewpoint viewpoint, GlyphMap out) {
  const bool sees_locks = viewpoint == Viewpoint::kAllSeeing;
  WidenTerrain(level.terrain.cells.data(), sees_locks ? Terrain::kLockedDoor : Terrain::kClosedDoor,
               out.data());
  for (const Trap& trap : level.traps) out[trap.at.index()] = GlyphOfScenery(SceneryOf(trap.kind));
}

void OverlayTrueItems(const Game& game, GlyphMap out) {
  for (const Item& item : game.level.items) {
    if (item.place.holder == Holder::kFloor) out[item.place.at.index()] = GlyphOf(game, item);
  }
  // A boulder shows wherever it lies in its pile.
  game.caches.boulders.ForEach(
      [&](Point at) { out[at.index()] = GlyphOf(game, *TopItemAt(game, at)); });
}

Glyph& CellOf(GlyphMap map, Point at) { return map[at.index()]; }
Glyph& CellOf(CroppedMap map, Point at) { return map[CroppedIndexOf(at)]; }

template <class Map>
void OverlayCreatures(const Game& game, Viewpoint viewpoint, Map out) {
  const bool sees_all = viewpoint == Viewpoint::kAllSeeing;
  if (sees_all || MaySenseAny(game)) {
    for (const Monster& monster : game.level.monsters) {
      if (sees_all || Senses(game, monster)) CellOf(out, monster.at) = GlyphOf(game, monster);
    }
  }
  CellOf(out, game.hero.at) = kHeroGlyph;
}

}  // namespace

void ObserveGlyphs(const Game& game, Viewpoint viewpoint, GlyphMap out) {
  if (viewpoint == Viewpoint::kHero && game.assisted) {
    ObserveWholeMap(game.level, viewpoint, out);
    OverlayRememberedItems(game.level.memory.item_glyphs.cells.data(), out.data());
  } else if (viewpoint == Viewpoint::kHero) {
    Uncrop<Glyph>(game.caches.remembered.cells, GlyphOfScenery(SceneryOf(Terrain::kRock)), out);
  } else {
    ObserveScenery(game, viewpoint, out);
    OverlayTrueItems(game, out);
  }
  OverlayCreatures(game, viewpoint, out);
}

void ObserveCroppedGlyphs(const Game& game, CroppedMap out) {
  if (game.assisted) {
    std::array<Glyph, kSquares> whole;
    ObserveGlyphs(game, Viewpoint::kHero, whole);
    return Crop<Glyph>(whole, out);
  }
  std::memcpy(out.data(), game.caches.remembered.cells.data(), out.size_bytes());
  OverlayCreatures(game, Viewpoint::kHero, out);
}

void ObserveScenery(const Game& game, Viewpoint viewpoint, GlyphMap out) {
  if (viewpoint == Viewpoint::kAllSeeing || game.assisted)
    return ObserveWholeMap(game.level, viewpoint, out);
  WidenScenery(game.level.memory.scenery.cells.data(), out.data());
}

void ObserveItemLayer(const Game& game, Viewpoint viewpoint, GlyphMap out) {
  if (viewpoint == Viewpoint::kHero) {
    std::ranges::replace_copy(game.level.memory.item_glyphs.cells, out.begin(), Glyph{0}, kNoGlyph);
    return;
  }
  std::ranges::fill(out, kNoGlyph);
  OverlayTrueItems(game, out);
}

void ObserveMonsterLayer(const Game& game, Viewpoint viewpoint, GlyphMap out) {
  std::ranges::fill(out, kNoGlyph);
  OverlayCreatures(game, viewpoint, out);
}

void ObserveSight(const Game& game, ByteMap out) {
  std::ranges::fill(out, 0);
  game.caches.seen.ForEach([&](Point at) { out[at.index()] = 1; });
}

void DrawSymbols(const GlyphTable& table, std::span<const Glyph, kSquares> glyphs, ByteMap out) {
  std::ranges::transform(glyphs, out.begin(),
                         [&](Glyph glyph) { return static_cast<uint8_t>(table[glyph].symbol); });
}

void DrawColors(const GlyphTable& table, std::span<const Glyph, kSquares> glyphs, ByteMap out) {
  std::ranges::transform(glyphs, out.begin(),
                         [&](Glyph glyph) { return static_cast<uint8_t>(table[glyph].color); });
}

}  // namespace yendor::view
