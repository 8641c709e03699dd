#include "content/blueprint.h"

#include <algorithm>
#include <map>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr char kHeroSymbol = '@';
constexpr size_t kMostPlacements = 2000;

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

class BlueprintReader {
 public:
  explicit BlueprintReader(const Content& content) : content_(content) {}

  Blueprint Read(TableReader& file) && {
    if (const Node* map = file.Find("map")) ReadMap(*map);
    file.Flag("dark", plan_.dark);
    if (const Node* legend = file.Find("legend")) {
      for (const Node& entry : legend->Entries()) ReadLegendEntry(entry);
    }
    for (const Node& entry : file.List("room")) ReadRoom(entry);
    for (const Node& entry : file.List("place")) {
      TableReader table(entry);
      const Node& cell = table.Require("at");
      Add(entry, ReadCell(cell), ReadThing(content_, entry, table));
    }
    DrawTerrain();
    for (auto& group : by_kind_) std::ranges::move(group, std::back_inserter(plan_.placements));
    return std::move(plan_);
  }

 private:
  void ReadMap(const Node& map) {
    const MapRows rows = ReadRows(map);
    for (const auto& row : rows) {
      for (size_t x = 0; x < row.value.size(); ++x) {
        cells_[row.value[x]].emplace_back(static_cast<int>(x), plan_.height);
      }
      plan_.width = std::max(plan_.width, static_cast<int>(row.value.size()));
      plan_.rows.push_back(row.where);
      ++plan_.height;
    }
    if (!plan_.drawn()) map.Refuse("the map is empty");
    const auto heroes = cells_.find(kHeroSymbol);
    if (heroes == cells_.end()) return;
    if (heroes->second.size() > 1) RowOf(heroes->second[1]).Refuse("the map has a second \"@\"");
    plan_.hero = heroes->second.front();
  }

  void ReadLegendEntry(const Node& entry) {
    if (entry.key.size() != 1) entry.Refuse("a legend's key is one ASCII character of the map");
    const char symbol = entry.key[0];
    if (entry.Is(Node::Type::kText)) {
      meanings_[symbol] = ReadTerrain(entry);
      return;
    }
    // A legend may explain more than its map uses.
    const auto cells = cells_.find(symbol);
    for (const Node& part : entry.List()) {
      TableReader table(part);
      ThingSpec thing = ReadThing(content_, part, table);
      if (cells != cells_.end()) Add(part, cells->second, std::move(thing));
    }
    meanings_.try_emplace(symbol, Terrain::kFloor);
  }

  void ReadRoom(const Node& entry) {
    TableReader table(entry);
    const auto kind = table.Require("kind").As<RoomKind>("kind of room");
    Add(entry, ReadCell(table.Require("at")), kind);
    table.Finish();
  }

  // A character stands for every cell that shows it.
  std::vector<Point> ReadCell(const Node& cell) {
    if (cell.Is(Node::Type::kList) && cell.children.size() == 2) {
      const int x = cell.children[0].Integer(0, (plan_.drawn() ? plan_.width : kColumns) - 1);
      const int y = cell.children[1].Integer(0, (plan_.drawn() ? plan_.height : kRows) - 1);
      return {Point(x, y)};
    }
    if (!cell.Is(Node::Type::kText)) cell.Refuse("\"at\" is a character of the map, or [x, y]");
    const char symbol = cell.Character();
    if (symbol == kHeroSymbol) return {};
    const auto cells = cells_.find(symbol);
    if (cells == cells_.end()) cell.Refuse("there is no " + Quoted(cell.text) + " in the map");
    meanings_.try_emplace(symbol, Terrain::kFloor);
    return cells->second;
  }

  void Add(const Node& entry, std::vector<Point> cells, ThingSpec thing) {
    if (++placed_ > kMostPlacements) {
      entry.Refuse(absl::StrCat("a file may have at most ", kMostPlacements, " things to place"));
    }
    auto& group = by_kind_[thing.index()];
    group.push_back({.cells = std::move(cells), .thing = std::move(thing), .where = entry.where});
  }

  void DrawTerrain() {
    plan_.terrain.resize(static_cast<size_t>(plan_.width) * plan_.height, Terrain::kRock);
    for (const auto& [symbol, cells] : cells_) {
      const auto meaning = meanings_.find(symbol);
      if (meaning == meanings_.end()) {
        RowOf(cells.front())
            .Refuse(Quoted(std::string(1, symbol)) +
                    " is in the map, but no legend, room or place names it");
      }
      for (const Point cell : cells) {
        if (plan_.width == kColumns && cell.x == 0 && meaning->second != Terrain::kRock) {
          RowOf(cell).Refuse(absl::StrCat("a map is at most ", kColumns - 1, " columns wide"));
        }
        plan_.terrain[cell.y * plan_.width + cell.x] = meaning->second;
      }
    }
  }

  const Location& RowOf(Point cell) const { return plan_.rows[cell.y]; }

  const Content& content_;
  Blueprint plan_;
  std::map<char, std::vector<Point>> cells_;
  std::map<char, Terrain> meanings_{{' ', Terrain::kRock},         {'-', Terrain::kHorizontalWall},
                                    {'|', Terrain::kVerticalWall}, {'.', Terrain::kFloor},
                                    {'#', Terrain::kCorridor},     {'+', Terrain::kClosedDoor},
                                    {'\'', Terrain::kDoorway},     {'S', Terrain::kSecretDoor},
                                    {'<', Terrain::kUpStair},      {'>', Terrain::kDownStair},
                                    {'{', Terrain::kFountain},     {'}', Terrain::kWater},
                                    {'L', Terrain::kLava},         {',', Terrain::kAir},
                                    {'~', Terrain::kCloud},        {'\\', Terrain::kThrone},
                                    {kHeroSymbol, Terrain::kFloor}};
  std::array<std::vector<Placement>, std::variant_size_v<ThingSpec>> by_kind_;
  size_t placed_ = 0;
};

}  // namespace

Blueprint ReadBlueprint(const Content& content, TableReader& file) {
  return BlueprintReader(content).Read(file);
}

}  // namespace yendor
