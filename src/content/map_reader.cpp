#include "content/map_reader.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr char kHeroSymbol = '@';

using MapRows = std::vector<Located<std::string>>;

void CheckRow(const Located<std::string>& row) {
  const std::string& symbols = row.value;
  if (!std::ranges::all_of(symbols, absl::ascii_isprint)) {
    row.where.Refuse("a map holds only spaces and visible ASCII characters");
  }
  if (symbols.size() > kColumns) {
    row.where.Refuse(absl::StrCat("a map is at most ", kColumns - 1, " columns wide"));
  }
}

MapRows ReadRows(const Node& map) {
  MapRows rows;
  for (const Node& text : map.List()) std::ranges::move(text.Lines(), std::back_inserter(rows));
  const auto is_blank_from = [](const std::string& symbols, size_t column) {
    return symbols.find_first_not_of(' ', column) == std::string::npos;
  };
  // What precedes the closing quotes on their own line is not a row.
  if (map.Is(Node::Type::kText) && is_blank_from(rows.back().value, 0)) rows.pop_back();
  if (rows.size() > kRows) {
    rows[kRows].where.Refuse(absl::StrCat("a map is at most ", kRows, " rows high"));
  }
  for (auto& row : rows) {
    if (row.value.size() >= kColumns) {
      const size_t width = is_blank_from(row.value, kColumns - 1) ? kColumns - 1 : kColumns;
      if (is_blank_from(row.value, width)) row.value.resize(width);
    }
    CheckRow(row);
  }
  return rows;
}

bool IsNumbers(const Node& list) {
  return !list.children.empty() && list.children.front().Is(Node::Type::kInteger);
}

}  // namespace

MapReader::MapReader(TableReader& file, Blueprint& plan, Canvas canvas)
    : plan_(plan),
      canvas_(canvas),
      meanings_{{' ', Terrain::kRock},         {'-', Terrain::kHorizontalWall},
                {'|', Terrain::kVerticalWall}, {'.', Terrain::kFloor},
                {'#', Terrain::kCorridor},     {'+', Terrain::kClosedDoor},
                {'\'', Terrain::kDoorway},     {'S', Terrain::kSecretDoor},
                {'<', Terrain::kUpStair},      {'>', Terrain::kDownStair},
                {'{', Terrain::kFountain},     {'}', Terrain::kWater},
                {'L', Terrain::kLava},         {'\\', Terrain::kThrone},
                {',', Terrain::kAir},          {'~', Terrain::kCloud},
                {kHeroSymbol, Terrain::kFloor}} {
  areas_.emplace_back("level", BitGrid::Of(kWholeMap));
  const Node* map = file.Find("map");
  for (const char* key : {"origin", "region", "maze"}) {
    const Node* node = file.Find(key);
    if (node != nullptr && map == nullptr) node->Refuse(Quoted(key) + " needs a map");
  }
  if (map != nullptr) ReadMap(*map, file.Find("origin"));
  file.Flag("dark", plan_.dark);
  if (const Node* legend = file.Find("legend")) {
    for (const Node& entry : legend->Entries()) ReadMeaning(entry);
  }
  DrawTerrain();
  if (canvas == Canvas::kPiece) NameRoomAndWalls();
  if (const Node* regions = file.Find("region")) {
    for (const Node& entry : regions->Entries()) ReadRegion(entry);
  }
  if (const Node* maze = file.Find("maze")) ReadMaze(*maze);
  ExportAreas();
}

BitGrid MapReader::SquaresShowing(char symbol) const {
  const auto found = symbols_.find(symbol);
  return found == symbols_.end() ? BitGrid{} : found->second;
}

BitGrid MapReader::ReadArea(const Node& area) {
  if (area.Is(Node::Type::kText)) return ReadNamedArea(area);
  if (!area.Is(Node::Type::kList) || area.children.empty()) {
    area.Refuse(Quoted(area.key) + " is a character of the map, a region, a rectangle or [x, y]");
  }
  if (IsNumbers(area)) return ReadRectangle(area);
  BitGrid squares;
  for (const Node& part : area.children) squares = squares | ReadArea(part);
  return squares;
}

void MapReader::RequireSymbolsNamed() const {
  for (const auto& [symbol, squares] : symbols_) {
    if (meanings_.contains(symbol)) continue;
    plan_.RowOf(squares.Nth(0))
        .Refuse(Quoted(std::string(1, symbol)) +
                " is in the map, but no legend, room or place names it");
  }
}

void MapReader::ReadMap(const Node& map, const Node* origin) {
  const MapRows rows = ReadRows(map);
  for (const auto& row : rows) {
    plan_.width = std::max(plan_.width, static_cast<int>(row.value.size()));
    plan_.rows.push_back(row.where);
    ++plan_.height;
  }
  if (!plan_.drawn()) map.Refuse("the map is empty");
  SetOrigin(origin);
  for (int y = 0; y < plan_.height; ++y) {
    std::string symbols = rows[y].value;
    symbols.resize(plan_.width, ' ');
    for (int x = 0; x < plan_.width; ++x) symbols_[symbols[x]].Add(plan_.origin + Point(x, y));
  }
  areas_.emplace_back("map", BitGrid::Of(plan_.bounds()));
  areas_.emplace_back("outside", BitGrid::Of(kWholeMap) - BitGrid::Of(plan_.bounds()));

  const BitGrid heroes = SquaresShowing(kHeroSymbol);
  if (heroes.Count() > 1) plan_.RowOf(heroes.Nth(1)).Refuse("the map has a second \"@\"");
  if (!heroes.empty()) plan_.hero = heroes.Nth(0);
}

void MapReader::SetOrigin(const Node* origin) {
  // Column 0 is unused, so an odd margin has its extra column on the left.
  plan_.origin = {(kColumns + 1 - plan_.width) / 2, (kRows - plan_.height) / 2};
  if (origin == nullptr) return;
  if (!origin->Is(Node::Type::kList) || origin->children.size() != 2) {
    origin->Refuse("\"origin\" is [x, y]");
  }
  const int x =
      origin->children[0].Integer(std::min(1, kColumns - plan_.width), kColumns - plan_.width);
  plan_.origin = {x, origin->children[1].Integer(0, kRows - plan_.height)};
}

void MapReader::ReadMeaning(const Node& entry) {
  if (entry.key.size() != 1) entry.Refuse("a legend's key is one ASCII character of the map");
  meanings_.try_emplace(entry.key[0], Terrain::kFloor);
  for (const Node& part : entry.List()) {
    if (part.Is(Node::Type::kText)) meanings_[entry.key[0]] = ReadTerrain(part);
  }
}

void MapReader::DrawTerrain() {
  plan_.terrain.resize(static_cast<size_t>(plan_.width) * plan_.height);
  for (const auto& [symbol, squares] : symbols_) {
    const auto meaning = meanings_.find(symbol);
    const Terrain terrain = meaning == meanings_.end() ? Terrain::kFloor : meaning->second;
    squares.ForEach([&](Point at) {
      if (at.x == 0 && terrain != Terrain::kRock) {
        plan_.RowOf(at).Refuse(absl::StrCat("a map is at most ", kColumns - 1, " columns wide"));
      }
      const Point cell = at - plan_.origin;
      plan_.terrain[cell.y * plan_.width + cell.x] = terrain;
    });
  }
}

void MapReader::NameRoomAndWalls() {
  BitGrid room;
  BitGrid walls;
  if (plan_.drawn()) {
    plan_.bounds().ForEach([&](Point at) {
      room.Set(at, IsInsideRooms(plan_.TerrainAt(at)));
      walls.Set(at, kWalls.Has(plan_.TerrainAt(at)));
    });
  } else {
    room.Add(kFloorOfFill);
    walls.Add(kWallOfFill);
    areas_.emplace_back("map", room | walls);
    areas_.emplace_back("outside", BitGrid::Of(kWholeMap) - room - walls);
  }
  areas_.emplace_back("room", room);
  areas_.emplace_back("walls", walls);
}

// Rock and walls are left out, and so is what any level has.
void MapReader::ExportAreas() {
  for (const auto& [symbol, squares] : symbols_) {
    if (symbol == ' ' || symbol == '-' || symbol == '|') continue;
    plan_.areas.push_back({std::string(1, symbol), squares & BitGrid::Of(kWholeMap)});
  }
  for (const NamedArea& area : areas_) {
    if (area.name != "level" && area.name != "outside") plan_.areas.push_back(area);
  }
}

BitGrid MapReader::ReadNamedArea(const Node& area) {
  if (area.text.size() == 1) {
    const char symbol = area.text[0];
    if (!symbols_.contains(symbol)) area.Refuse("there is no " + Quoted(area.text) + " in the map");
    meanings_.try_emplace(symbol, Terrain::kFloor);
    return SquaresShowing(symbol) & BitGrid::Of(kWholeMap);
  }
  std::vector<std::string> names;
  for (const auto& [name, squares] : areas_) names.push_back(name);
  return areas_[area.Choose("region", area.text, names)].squares;
}

BitGrid MapReader::ReadRectangle(const Node& area) const {
  const std::vector<Node>& numbers = area.children;
  if (canvas_ == Canvas::kPiece && !plan_.drawn())
    area.Refuse("a fill has no map to count squares on");
  if (numbers.size() != 2 && numbers.size() != 4) {
    area.Refuse(Quoted(area.key) + " takes [left, top, right, bottom] or [x, y]");
  }
  const auto read_cell = [&](size_t first, Point least) {
    const int x = numbers[first].Integer(least.x, (plan_.drawn() ? plan_.width : kColumns) - 1);
    return Point(x,
                 numbers[first + 1].Integer(least.y, (plan_.drawn() ? plan_.height : kRows) - 1));
  };
  const Point low = read_cell(0, {});
  const Point high = numbers.size() == 2 ? low : read_cell(2, low);
  if (!(plan_.origin + low).on_map()) area.Refuse("column 0 of the grid is unused");
  return BitGrid::Of({.low = plan_.origin + low, .high = plan_.origin + high});
}

BitGrid MapReader::ReadSurroundings(const Node& around) {
  BitGrid inside;
  plan_.bounds().ForEach([&](Point at) { inside.Set(at, IsInsideRooms(plan_.TerrainAt(at))); });
  BitGrid reached;
  for (BitGrid seeds = ReadArea(around) & inside; !seeds.empty(); seeds = seeds - reached) {
    reached = reached | inside.ConnectedTo(seeds.Nth(0));
  }
  if (reached.empty()) around.Refuse("\"around\" needs a square that is inside a room");
  return reached;
}

void MapReader::ReadRegion(const Node& entry) {
  constexpr size_t kLongestName = 64;
  if (entry.name.size() < 2 || entry.name.size() > kLongestName) {
    entry.Refuse(
        absl::StrCat("a region's name has at least two characters, and at most ", kLongestName));
  }
  if (std::ranges::count(areas_, entry.name, &NamedArea::name) > 0) {
    entry.Refuse(Quoted(entry.key) + " already names an area");
  }
  TableReader table(entry);
  Region region;
  if (const Node* area = table.Find("area")) region.squares = ReadArea(*area);
  if (const Node* around = table.Find("around")) {
    region.squares = region.squares | ReadSurroundings(*around);
  }
  int growth = 0;
  table.Integer("grow", growth, 0, kRows);
  for (; growth > 0; --growth)
    region.squares = region.squares.Grown() & BitGrid::Of(plan_.bounds());
  if (const Node* except = table.Find("except"))
    region.squares = region.squares - ReadArea(*except);
  table.Flag("lit", region.lit);
  table.Flag("undiggable", region.undiggable);
  table.Flag("sealed", region.sealed);
  table.Flag("entrances", region.entrances);
  for (const Node& way : table.List("arrive")) {
    const bool above = way.Choose("way to arrive", way.Text(), {"above", "below"}) == 0;
    (above ? region.from_above : region.from_below) = true;
  }
  table.Finish();
  if (region.squares.empty()) entry.Refuse("the region " + Quoted(entry.key) + " has no squares");
  areas_.emplace_back(entry.name, region.squares);
  plan_.regions.push_back(region);
}

void MapReader::ReadMaze(const Node& entry) {
  TableReader table(entry);
  MazeSpec maze{.squares = ReadArea(table.Require("area")), .where = entry.where};
  plan_.bounds().ForEach([&](Point at) {
    if (plan_.TerrainAt(at) != Terrain::kRock) maze.squares.Remove(at);
  });
  if (const Node* joins = table.Find("joins")) maze.joins = ReadArea(*joins);
  table.Flag("fill", maze.fill);
  table.Finish();
  if (maze.squares.empty()) entry.Refuse("the maze's area has no rock to dig");
  plan_.maze = maze;
}

}  // namespace yendor
