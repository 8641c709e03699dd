// How a user's monsters and items join the built-in ones. Call these within CatchBadInput.
#pragma once

#include <vector>

#include "content/content.h"
#include "content/document.h"

namespace yendor {

// Inclusive.
struct GlyphRange {
  int first = 0;
  int last = 0;

  constexpr bool Has(int glyph) const { return glyph >= first && glyph <= last; }
};

// The built-in kinds and a user's never share a number, so that each may grow without the other.
// state/glyphs.h has the whole scheme.
inline constexpr GlyphRange kBuiltInSpeciesGlyphs{1, 380};
inline constexpr GlyphRange kUserSpeciesGlyphs{762, 1333};
inline constexpr GlyphRange kBuiltInItemGlyphs{1906, 2358};
inline constexpr GlyphRange kUserItemGlyphs{3000, 3999};

// Kinds that are built in after 1.0 have names that start so, and a user's new kinds may not.
inline constexpr std::string_view kReservedPrefix = "yendor_";
inline bool IsReserved(std::string_view name) { return name.starts_with(kReservedPrefix); }

// An entry replaces the one of its name whole, but for the glyph. A new one that gives no glyph
// gets the first that is free; a table without glyphs has an empty range.
void MergeEntries(Node& table, std::vector<Node> entries, GlyphRange glyphs = {});

// Each refuses a kind that takes on a part in the rules, or gives one up. `old` may be null.
void RequireSamePart(const Node& entry, const SpeciesType& type, const SpeciesType* old,
                     bool named);
void RequireSamePart(const Node& entry, const ItemType& type, const ItemType* old, bool named);

}  // namespace yendor
