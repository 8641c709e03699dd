#include "view/glyph_table.h"

#include <span>

#include "view/names.h"
#include "world/item_lookup.h"

namespace yendor::view {
namespace {

struct Drawing {
  char symbol;
  Color color;
};

// The symbols are those of a scenario's map.
constexpr Drawing DrawingOf(Terrain terrain) {
  switch (terrain) {
    case Terrain::kRock:
      return {' ', Color::kBlack};
    case Terrain::kVerticalWall:
      return {'|', Color::kGray};
    case Terrain::kHorizontalWall:
      return {'-', Color::kGray};
    case Terrain::kFloor:
      return {'.', Color::kGray};
    case Terrain::kCorridor:
      return {'#', Color::kGray};
    case Terrain::kDoorway:
      return {'\'', Color::kGray};
    case Terrain::kOpenDoor:
      return {'\'', Color::kBrown};
    case Terrain::kClosedDoor:
    case Terrain::kLockedDoor:
      return {'+', Color::kBrown};
    case Terrain::kSecretDoor:
      return {'S', Color::kDarkGray};
    case Terrain::kSecretCorridor:
      return {'H', Color::kDarkGray};
    case Terrain::kUpStair:
      return {'<', Color::kGray};
    case Terrain::kDownStair:
      return {'>', Color::kGray};
    case Terrain::kAltar:
      return {'_', Color::kGray};
    case Terrain::kFountain:
      return {'{', Color::kBrightBlue};
    case Terrain::kThrone:
      return {'\\', Color::kYellow};
    case Terrain::kWater:
      return {'}', Color::kBlue};
    case Terrain::kLava:
      return {'L', Color::kRed};
    case Terrain::kRaisedDrawbridge:
      return {'#', Color::kBrown};
    case Terrain::kLoweredDrawbridge:
      return {'.', Color::kBrown};
    case Terrain::kAir:
      return {',', Color::kCyan};
    case Terrain::kCloud:
      return {'~', Color::kWhite};
    case Terrain::kIce:
      return {'.', Color::kBrightCyan};
    case Terrain::kSand:
      return {'.', Color::kBrown};
    case Terrain::kRedFloor:
      return {'.', Color::kRed};
    case Terrain::kGreenFloor:
      return {'.', Color::kGreen};
    case Terrain::kBlueFloor:
      return {'.', Color::kBlue};
    case Terrain::kYellowFloor:
      return {'.', Color::kYellow};
    case Terrain::kFlame:
      return {'~', Color::kOrange};
    case Terrain::kFrost:
      return {'~', Color::kBrightBlue};
    case Terrain::kTree:
      return {'#', Color::kGreen};
    case Terrain::kGlass:
      return {'#', Color::kBrightCyan};
    case Terrain::kBars:
      return {'#', Color::kCyan};
    case Terrain::kGraniteStatue:
      return {'8', Color::kGray};
    case Terrain::kStoneWall:
      return {'X', Color::kGray};
    case Terrain::kMetalWall:
      return {'X', Color::kCyan};
    case Terrain::kCrystalWall:
      return {'X', Color::kBrightGreen};
  }
  return {' ', Color::kBlack};
}

constexpr Drawing DrawingOf(TrapKind trap) {
  switch (trap) {
    case TrapKind::kVibratingSquare:
      return {'~', Color::kMagenta};
    case TrapKind::kWeb:
      return {'"', Color::kGray};
    case TrapKind::kMagicPortal:
      return {'^', Color::kBrightMagenta};
    case TrapKind::kTeleportTrap:
    case TrapKind::kLevelTeleportTrap:
      return {'^', Color::kMagenta};
    case TrapKind::kFireTrap:
    case TrapKind::kLandMine:
      return {'^', Color::kOrange};
    case TrapKind::kSleepGasTrap:
      return {'^', Color::kBrightBlue};
    case TrapKind::kTrapdoor:
    case TrapKind::kHole:
      return {'^', Color::kBrown};
    case TrapKind::kArrowTrap:
    case TrapKind::kDartTrap:
    case TrapKind::kBearTrap:
      return {'^', Color::kCyan};
    default:
      return {'^', Color::kGray};
  }
}

template <class Feature>
void EnterScenery(std::vector<GlyphEntry>& entries, GlyphKind kind) {
  for (const Feature feature : AllOf<Feature>()) {
    const auto [symbol, color] = DrawingOf(feature);
    entries[GlyphOfScenery(SceneryOf(feature))] = {kind, symbol, color, NameOf(feature)};
  }
}

}  // namespace

Glyph GlyphOf(const Game& game, const Item& item) {
  return static_cast<Glyph>(game.content()[LookOf(game, item)].glyph);
}

GlyphTable::GlyphTable(const Content& content) : entries_(kNoGlyph + 1) {
  entries_[kHeroGlyph] = {GlyphKind::kHero, '@', Color::kWhite, "you"};
  for (const SpeciesType& type : std::span(content.species).subspan(1)) {
    entries_.at(type.glyph) = {GlyphKind::kMonster, type.symbol, type.color, type.title.c_str()};
    entries_.at(PetGlyphOf(type.glyph)) = {GlyphKind::kPet, type.symbol, type.color,
                                           type.title.c_str()};
  }
  for (const ItemType& type : std::span(content.items).subspan(1)) {
    // Of kinds that share a glyph, the first names it.
    GlyphEntry& entry = entries_.at(type.glyph);
    if (entry.kind != GlyphKind::kUnused) continue;
    entry = {GlyphKind::kItem, type.symbol, type.color, AppearanceOf(type).c_str()};
  }
  EnterScenery<Terrain>(entries_, GlyphKind::kTerrain);
  EnterScenery<TrapKind>(entries_, GlyphKind::kTrap);
}

}  // namespace yendor::view
