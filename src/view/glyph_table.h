// What each glyph stands for, and how a terminal draws it.
#pragma once

#include <vector>

#include "state/game.h"

namespace yendor::view {

// These numbers are public: only append.
YD_ENUM(GlyphKind, kUnused, kHero, kMonster, kPet, kItem, kTerrain, kTrap)

struct GlyphEntry {
  GlyphKind kind = GlyphKind::kUnused;
  char symbol = ' ';
  Color color = Color::kBlack;
  const char* name = "";  // "high priest", "purple potion", "open_door". Lives with the content.
};

inline Glyph GlyphOf(const Game& game, const Monster& monster) {
  const int glyph = game.TypeOf(monster).glyph;
  return monster.tame() ? PetGlyphOf(glyph) : static_cast<Glyph>(glyph);
}

// Of its look, from either viewpoint: a glyph never tells an item's true kind.
Glyph GlyphOf(const Game& game, const Item& item);

// Build one for each Content, and keep it.
class GlyphTable {
 public:
  explicit GlyphTable(const Content& content);

  // From 0 to kNoGlyph.
  const GlyphEntry& operator[](Glyph glyph) const { return entries_[static_cast<size_t>(glyph)]; }

 private:
  std::vector<GlyphEntry> entries_;
};

}  // namespace yendor::view
