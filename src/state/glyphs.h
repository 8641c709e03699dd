// The numbers by which an observation shows a square. The ranges are those that agents written for
// the NetHack Learning Environment expect, and no number ever changes its meaning.
#pragma once

#include <cstdint>

#include "content/vocabulary.h"

namespace yendor {

using Glyph = int16_t;

inline constexpr Glyph kHeroGlyph = 0;          // Content numbers its species from 1.
inline constexpr Glyph kFirstPetGlyph = 381;    // Plus the species' glyph.
inline constexpr Glyph kFirstItemGlyph = 1906;  // Content numbers its items from here.
inline constexpr Glyph kFirstSceneryGlyph = 2359;
inline constexpr Glyph kNoGlyph = 5976;

// A user's species have the numbers after the pets', and then their own pets'.
inline constexpr Glyph kFirstUserSpeciesGlyph = 762;
inline constexpr Glyph kFirstUserPetGlyph = 1334;

constexpr Glyph PetGlyphOf(int species_glyph) {
  const bool is_users = species_glyph >= kFirstUserSpeciesGlyph;
  return static_cast<Glyph>(
      species_glyph + (is_users ? kFirstUserPetGlyph - kFirstUserSpeciesGlyph : kFirstPetGlyph));
}

// How a square looks with nothing on it: a Terrain, or kFirstTrapScenery plus a TrapKind.
// Unexplored squares look like rock.
using Scenery = uint8_t;
inline constexpr Scenery kFirstTrapScenery = 128;

constexpr Glyph GlyphOfScenery(Scenery scenery) {
  return static_cast<Glyph>(kFirstSceneryGlyph + scenery);
}

constexpr Scenery SceneryOf(Terrain terrain) { return static_cast<Scenery>(terrain); }
constexpr Scenery SceneryOf(TrapKind trap) {
  return static_cast<Scenery>(kFirstTrapScenery + IndexOf(trap));
}

}  // namespace yendor
