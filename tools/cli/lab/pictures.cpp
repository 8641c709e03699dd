#include "cli/lab/pictures.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "world/realm.h"

namespace yendor::cli {
namespace {

constexpr int kMargin = 24;
constexpr int kHeadingHeight = 56;
constexpr int kLineHeight = 20;

constexpr const char* kPaper = "#14161c";
constexpr const char* kInk = "#d8dbe2";
constexpr const char* kFaintInk = "#868da0";
constexpr const char* kGold = "#f2cf5b";

// For each Color, lightened where it would be lost on dark paper.
constexpr std::array<const char*, kCountOf<Color>> kPalette{
    "#8d88b8", "#f2665e", "#5fbf6a", "#cf9a58", "#6f94f5", "#cf74d6", "#55c4cf", "#c3c7d1",
    "#9298a8", "#ff9a4d", "#8df08a", kGold,     "#93c0ff", "#ff94f0", "#98f0f5", "#ffffff"};

// Its coordinates are pixels, which a Point has room for.
class Canvas {
 public:
  void Box(Point corner, Point size, const char* fill) {
    absl::StrAppendFormat(&body_, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n",
                          corner.x, corner.y, size.x, size.y, fill);
  }
  void Dot(Point centre, int radius, const char* fill) {
    absl::StrAppendFormat(&body_, "<circle cx='%d' cy='%d' r='%d' fill='%s'/>\n", centre.x,
                          centre.y, radius, fill);
  }
  void Stroke(const std::string& path, const char* color, int width, const char* style = "") {
    absl::StrAppendFormat(
        &body_,
        "<path d='%s' fill='none' stroke='%s' stroke-width='%d' stroke-linecap='round' %s/>\n",
        path, color, width, style);
  }
  // `at` is halfway up the text.
  void Text(Point at, const std::string& text, const char* fill, const char* style = "") {
    constexpr int kBaselineDrop = 5;
    absl::StrAppendFormat(
        &body_, "<text x='%d' y='%d' fill='%s' %s>%s</text>\n", at.x, at.y + kBaselineDrop, fill,
        style, absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}}));
  }
  // Until Close, all that is painted has this attribute.
  void Open(const std::string& attribute) { body_ += "<g " + attribute + ">\n"; }
  void Close() { body_ += "</g>\n"; }
  void Heading(const std::string& text) {
    Text({kMargin, kHeadingHeight / 2}, text, kInk, "font-size='18' font-weight='bold'");
  }

  std::string Document(Point size) const {
    return absl::StrFormat(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d "
        "%2$d' "
        "font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='13'>\n"
        "<rect width='%1$d' height='%2$d' fill='%3$s'/>\n%4$s</svg>\n",
        size.x, size.y, kPaper, body_);
  }

 private:
  std::string body_;
};

std::string Segment(Point from, Point to) {
  return absl::StrFormat("M%d %dL%d %d", from.x, from.y, to.x, to.y);
}

// A level.

constexpr Point kTile{14, 20};
constexpr int kPictureLegendColumns = 4;
constexpr const char* kSymbolStyle = "text-anchor='middle' font-size='16' font-weight='bold'";
constexpr EnumSet<Terrain> kDoors{Terrain::kOpenDoor, Terrain::kClosedDoor, Terrain::kLockedDoor,
                                  Terrain::kSecretDoor};

Point TileCorner(Point at) {
  return {kMargin + (at.x - 1) * kTile.x, kHeadingHeight + at.y * kTile.y};
}
Point TileCentre(Point at) { return TileCorner(at) + Point(kTile.x / 2, kTile.y / 2); }

const char* GroundColor(const Level& level, Point at) {
  switch (const Terrain terrain = level.terrain[at]) {
    case Terrain::kWater:
      return "#1f4585";
    case Terrain::kLava:
      return "#9c3413";
    case Terrain::kAir:
      return "#27485c";
    case Terrain::kIce:
      return "#4d7785";
    case Terrain::kSand:
      return "#6b5a38";
    case Terrain::kCloud:
      return "#66808f";
    case Terrain::kCorridor:
    case Terrain::kSecretCorridor:
      return "#38332c";
    case Terrain::kRaisedDrawbridge:
    case Terrain::kLoweredDrawbridge:
      return "#5e4526";
    default:
      if (terrain == Terrain::kRock || kWalls.Has(terrain)) return kPaper;
      return level.lit.Has(at) ? "#3d414e" : "#262933";
  }
}

// One box for each run of a colour in a row.
void PaintGround(Canvas& canvas, const Level& level) {
  for (int y = 0; y < kRows; ++y) {
    for (int first = 1, end = 1; first < kColumns; first = end) {
      const std::string_view color = GroundColor(level, {first, y});
      while (end < kColumns && GroundColor(level, {end, y}) == color) ++end;
      if (color != kPaper)
        canvas.Box(TileCorner({first, y}), {(end - first) * kTile.x, kTile.y},
                   GroundColor(level, {first, y}));
    }
  }
}

// Whether two neighbours both touch the same open square, and so are parts of one face.
bool ShareFace(const Level& level, Point at, Point step) {
  const Point across(step.y, step.x);
  return std::ranges::any_of(
      std::array{at + across, at - across, at + step + across, at + step - across},
      [&](Point flank) {
        return level.TerrainAt(flank) != Terrain::kRock && !kWalls.Has(level.TerrainAt(flank));
      });
}

// A line from each wall to the walls and doors beside it, and a dot for one that stands alone.
void PaintWalls(Canvas& canvas, const Level& level) {
  std::array<std::string, 2> paths;  // Diggable, and not.
  kWholeMap.ForEach([&](Point at) {
    if (!kWalls.Has(level.terrain[at])) return;
    std::string& path = paths[level.undiggable.Has(at) ? 1 : 0];
    const Point centre = TileCentre(at);
    path += Segment(centre, centre);
    for (const Point step : kOrthogonalSteps) {
      const Terrain beside = level.TerrainAt(at + step);
      if (!kWalls.Has(beside) && !kDoors.Has(beside) && beside != Terrain::kDoorway) continue;
      if (!ShareFace(level, at, step)) continue;
      path += Segment(centre, centre + Point(step.x * kTile.x / 2, step.y * kTile.y / 2));
    }
  });
  constexpr int kThickness = 6;
  if (!paths[0].empty()) canvas.Stroke(paths[0], "#7f8699", kThickness);
  if (!paths[1].empty()) canvas.Stroke(paths[1], "#b8a888", kThickness);
}

// Colour and lines have already shown the rest.
bool NeedsSymbol(const view::GlyphEntry& look, Terrain terrain) {
  constexpr EnumSet<Terrain> kPainted{
      Terrain::kRock,     Terrain::kVerticalWall, Terrain::kHorizontalWall, Terrain::kFloor,
      Terrain::kCorridor, Terrain::kDoorway,      Terrain::kWater,          Terrain::kLava,
      Terrain::kAir,      Terrain::kCloud};
  return look.kind != view::GlyphKind::kTerrain || !kPainted.Has(terrain);
}

void PaintSymbol(Canvas& canvas, Point centre, const view::GlyphEntry& look) {
  // The symbol of statues and boulders is too slight to see.
  if (look.symbol == '`') return canvas.Dot(centre, kTile.x / 3, kPalette[IndexOf(look.color)]);
  canvas.Text(centre, std::string(1, look.symbol), kPalette[IndexOf(look.color)], kSymbolStyle);
}

// The diagram.

constexpr int kBranchWidth = 330;
constexpr int kDepthAxisWidth = 56;

// Far enough apart in depth that two may share a column.
int ColumnOf(Branch branch) {
  if (IsTrunk(branch)) return 0;
  if (branch == Branch::kQuest) return 2;
  return branch == Branch::kLudios ? 3 : branch == Branch::kHideout ? 4 : 1;
}

class Diagram {
 public:
  explicit Diagram(const Atlas& atlas) : atlas_(atlas), layout_(atlas.layout()) {
    for (const LevelId id : atlas.Levels()) {
      top_ = std::min(top_, layout_.DepthOf(id));
      bottom_ = std::max(bottom_, layout_.DepthOf(id));
    }
  }

  std::string Paint() {
    constexpr int kDepthsBetweenTicks = 5;
    canvas_.Heading(absl::StrFormat("The dungeon of seed %d", atlas_.seed()));
    for (int depth = kDepthsBetweenTicks; depth <= bottom_; depth += kDepthsBetweenTicks) {
      canvas_.Text({kMargin, HeightOf(depth)}, std::to_string(depth), kFaintInk);
    }
    for (const LevelId id : atlas_.Levels()) PaintWayInto(id);
    for (const LevelId id : atlas_.Levels()) PaintStop(atlas_.Draw(id).level());
    int columns = 0;
    for (const LevelId id : atlas_.Levels()) columns = std::max(columns, ColumnOf(id.branch) + 1);
    return canvas_.Document(
        {kMargin + kDepthAxisWidth + columns * kBranchWidth, HeightOf(bottom_) + kMargin});
  }

 private:
  int HeightOf(int depth) const {
    return kHeadingHeight + kLineHeight / 2 + (depth - top_) * kLineHeight;
  }
  Point StopOf(LevelId id) const {
    return {kMargin + kDepthAxisWidth + ColumnOf(id.branch) * kBranchWidth,
            HeightOf(layout_.DepthOf(id))};
  }
  static const char* ColorOf(Branch branch) {
    constexpr std::array kColors{Color::kGray,    Color::kBrown,  Color::kGreen, Color::kRed,
                                 Color::kMagenta, Color::kYellow, Color::kCyan,  Color::kBlue};
    static_assert(kColors.size() == kCountOf<Branch>);
    return kPalette[IndexOf(kColors[IndexOf(branch)])];
  }

  // The way into a side branch runs between two rows of text. A portal's is dashed.
  void PaintWayInto(LevelId id) {
    LevelId before = layout_.branches[id.branch].entrance;
    if (id.number > 1)
      before = {.branch = id.branch, .number = static_cast<uint8_t>(id.number - 1)};
    if (id.branch == Branch::kPlanes && id.number == 1)
      before = {.branch = Branch::kMain, .number = 1};
    if (!before.exists()) return;
    const Point from = StopOf(before);
    const Point to = StopOf(id);
    const int lane = from.y + (to.y > from.y ? 1 : -1) * kLineHeight / 2;
    const std::string path = absl::StrFormat("M%d %dV%dH%dV%d", from.x, from.y, lane, to.x, to.y);
    canvas_.Stroke(path, ColorOf(id.branch), 2, from.y == to.y ? "stroke-dasharray='2 5'" : "");
  }

  void PaintStop(const Level& level) {
    constexpr Point kGap{14, 0};
    constexpr int kLetterWidth = 8;
    const bool is_special = level.special != Special::kNone;
    const Point stop = StopOf(level.id);
    const std::string name = is_special ? NameOf(level.special) : LabelOf(level.id);
    canvas_.Dot(stop, is_special ? 6 : 3, ColorOf(level.id.branch));
    canvas_.Text(stop + kGap, name, is_special ? kGold : kInk,
                 is_special ? "font-weight='bold'" : "");
    canvas_.Text(stop + kGap + Point(kLetterWidth * (static_cast<int>(name.size()) + 1), 0),
                 NotesOn(level), kFaintInk, "font-size='11'");
  }

  const Atlas& atlas_;
  const Layout& layout_;
  Canvas canvas_;
  int top_ = 1;
  int bottom_ = 1;
};

}  // namespace

std::string LevelPicture(const Atlas& atlas, const Sheet& sheet) {
  const Level& level = sheet.level();
  Canvas canvas;
  canvas.Heading(HeadingOf(sheet));
  PaintGround(canvas, level);
  PaintWalls(canvas, level);
  const Grid<view::GlyphEntry> looks = atlas.Looks(sheet, /*things=*/true);
  kWholeMap.ForEach([&](Point at) {
    if (NeedsSymbol(looks[at], level.terrain[at])) PaintSymbol(canvas, TileCentre(at), looks[at]);
  });

  const std::vector<LegendEntry> legend = atlas.Legend(sheet);
  const int entries = static_cast<int>(legend.size());
  const int rows = (entries + kPictureLegendColumns - 1) / kPictureLegendColumns;
  for (int index = 0; index < entries; ++index) {
    const Point at =
        TileCentre({1 + index / rows * kColumns / kPictureLegendColumns, kRows + 1 + index % rows});
    PaintSymbol(canvas, at, legend[index].look);
    canvas.Text(at + Point(kTile.x, 0), legend[index].caption(), kFaintInk);
  }
  return canvas.Document(TileCorner({kColumns, kRows + 1 + rows}) + Point(kMargin, kMargin));
}

namespace {

constexpr std::array kTerritoryInks{"#d95f5f", "#5f8fd9", "#c070d0", "#d9a441", "#5fb87a",
                                    "#8fc9d0", "#d98a5f", "#b0b060", "#a0a0a0", "#e0d060"};

const char* InkOf(size_t faction) { return kTerritoryInks[faction % kTerritoryInks.size()]; }

void PaintKeys(Canvas& canvas, const KeyedLevel& level, size_t map) {
  constexpr int kPadRadius = 6;
  for (const KeyedArea& area : level.areas) {
    if (area.map != map || area.squares.empty()) continue;
    canvas.Open(R"(opacity="0.35")");
    if (area.owner)
      area.squares.ForEach(
          [&](Point at) { canvas.Box(TileCorner(at), kTile, InkOf(*area.owner)); });
    canvas.Close();
    area.gates.ForEach([&](Point at) {
      canvas.Text(TileCentre(at), "G", kPalette[IndexOf(Color::kYellow)], kSymbolStyle);
    });
    if (area.pad.on_map())
      canvas.Dot(TileCentre(area.pad), kPadRadius, kPalette[IndexOf(Color::kBrightCyan)]);
    canvas.Text(TileCentre(area.squares.Nth(0)) + Point(kTile.x / 2, 0), area.key,
                kPalette[IndexOf(Color::kWhite)], R"( font-weight="bold")");
  }
  for (const Passage& passage : level.maps[map].passages) {
    const KeyedArea* end = level.AreaAt(passage.to, passage.arrives);
    canvas.Text(TileCentre(passage.at) + Point(0, kTile.y * 2 / 3),
                "to " + (end != nullptr ? end->key : absl::StrFormat("map %d", passage.to + 1)),
                kPalette[IndexOf(Color::kBrightGreen)], R"( font-size="10" text-anchor="middle")");
  }
}

}  // namespace

std::string KeyedPicture(const Atlas& atlas, const KeyedLevel& level) {
  const Point page = TileCorner({kColumns, kRows});
  Canvas canvas;
  for (size_t map = 0; map < level.maps.size(); ++map) {
    const Sheet sheet = atlas.Draw(LevelOfMap(map));
    canvas.Open(absl::StrFormat(R"svg(transform="translate(0 %d)")svg", map * page.y));
    canvas.Heading(absl::StrFormat("%d. %s", map + 1, level.maps[map].title));
    PaintGround(canvas, sheet.level());
    PaintWalls(canvas, sheet.level());
    const Grid<view::GlyphEntry> looks = atlas.Looks(sheet, /*things=*/false);
    kWholeMap.ForEach([&](Point at) {
      if (NeedsSymbol(looks[at], sheet.level().terrain[at]))
        PaintSymbol(canvas, TileCentre(at), looks[at]);
    });
    PaintKeys(canvas, level, map);
    canvas.Close();
  }
  Point at(kMargin, static_cast<int>(level.maps.size()) * page.y + kMargin);
  canvas.Text(
      at, "S is a secret door, G a gate that a token opens, and a disc a pad. The territories are:",
      kFaintInk);
  for (size_t faction = 0; faction < level.factions.size(); ++faction) {
    if (std::ranges::count(level.areas, faction, &KeyedArea::owner) == 0) continue;
    at = at + Point(0, kTile.y);
    canvas.Text(at, level.factions[faction].name, InkOf(faction));
  }
  return canvas.Document({page.x + kMargin, at.y + kMargin});
}

std::string DungeonPicture(const Atlas& atlas) { return Diagram(atlas).Paint(); }

}  // namespace yendor::cli
