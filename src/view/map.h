// The map, observed into the caller's arrays. Each array has kSquares entries, row by row, and
// nothing here allocates. The hero's map is what is remembered, with the monsters sensed now.
#pragma once

#include <cstdint>
#include <span>

#include "view/glyph_table.h"
#include "view/viewpoint.h"

namespace yendor::view {

using GlyphMap = std::span<Glyph, kSquares>;
using ByteMap = std::span<uint8_t, kSquares>;

// A creature, or else the top item, or else the scenery.
void ObserveGlyphs(const Game& game, Viewpoint viewpoint, GlyphMap out);

// The hero's, without column 0, which is no part of the map.
using CroppedMap = std::span<Glyph, kCroppedSquares>;
void ObserveCroppedGlyphs(const Game& game, CroppedMap out);

// The three layers apart. The last two hold kNoGlyph where there is nothing.
void ObserveScenery(const Game& game, Viewpoint viewpoint, GlyphMap out);
void ObserveItemLayer(const Game& game, Viewpoint viewpoint, GlyphMap out);
void ObserveMonsterLayer(const Game& game, Viewpoint viewpoint, GlyphMap out);

// 1 for each square that the hero sees now, and 0 for the rest.
void ObserveSight(const Game& game, ByteMap out);

// How a terminal draws any of the above.
void DrawSymbols(const GlyphTable& table, std::span<const Glyph, kSquares> glyphs, ByteMap out);
void DrawColors(const GlyphTable& table, std::span<const Glyph, kSquares> glyphs, ByteMap out);

}  // namespace yendor::view
