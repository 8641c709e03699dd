// Reads one entry of a content table. Every kind already has its name, title and aliases, so an
// entry may mention one that comes later.
#pragma once

#include "content/content.h"
#include "content/document.h"

namespace yendor {

// Content's glyph numbers lie in these ranges; state/glyphs.h has the whole scheme.
inline constexpr int kLastSpeciesGlyphNumber = 380;
inline constexpr int kFirstItemGlyphNumber = 1906;
inline constexpr int kLastItemGlyphNumber = 2358;

void ReadType(const Content& content, TableReader& table, SpeciesType& type);
void ReadType(const Content& content, TableReader& table, ItemType& type);
void ReadType(const Content& content, TableReader& table, RoleType& type);

}  // namespace yendor
