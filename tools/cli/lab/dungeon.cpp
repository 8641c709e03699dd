// yendor dungeon.
#include <algorithm>
#include <iostream>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/lab/atlas.h"
#include "cli/lab/gallery.h"
#include "cli/lab/key.h"
#include "cli/lab/pictures.h"
#include "cli/terminal.h"
#include "content/collection.h"
#include "lab/lint/floor_plan.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/trade.h"

namespace yendor::cli {
namespace {

constexpr size_t kLegendColumns = 3;

void PrintTrimmed(std::string line) {
  absl::StripTrailingAsciiWhitespace(&line);
  std::cout << line << '\n';
}

void PrintDiagramLine(const Atlas& atlas, LevelId id, const std::string& stem) {
  const Sheet sheet = atlas.Draw(id);
  const Special special = sheet.level().special;
  const std::string name =
      absl::StrFormat("%-15s", special == Special::kNone ? "" : NameOf(special));
  PrintTrimmed(absl::StrFormat("%5d  %-16s%s%s", sheet.game.depth(), stem + LabelOf(id),
                               Tinted(Tint::kCyan, name), NotesOn(sheet.level())));
}

// Each side branch hangs from the level that leads to it.
void PrintTrunk(const Atlas& atlas, Branch trunk) {
  const Layout& layout = atlas.layout();
  const std::vector<LevelId> levels = atlas.Levels();
  for (const LevelId id : levels) {
    if (id.branch != trunk) continue;
    PrintDiagramLine(atlas, id, "");
    for (const LevelId side : levels) {
      if (IsTrunk(side.branch) || layout.branches[side.branch].entrance != id) continue;
      PrintDiagramLine(atlas, side, side.number == 1 ? "|-- " : "|   ");
    }
  }
}

void PrintDiagram(const Atlas& atlas) {
  std::cout << "depth  level           special        features\n";
  for (const Branch branch : AllOf<Branch>()) {
    if (IsTrunk(branch)) PrintTrunk(atlas, branch);
  }
}

void PrintSheet(const Atlas& atlas, const Sheet& sheet) {
  std::cout << HeadingOf(sheet) << '\n';
  const Grid<view::GlyphEntry> looks = atlas.Looks(sheet, /*things=*/true);
  const auto tinted = [](const view::GlyphEntry& look) {
    return Tinted(static_cast<Tint>(look.color), std::string(1, look.symbol));
  };
  for (int y = 0; y < kRows; ++y) {
    std::string line;
    for (int x = 0; x < kColumns; ++x)
      line += looks[{x, y}].symbol == ' ' ? " " : tinted(looks[{x, y}]);
    PrintTrimmed(line);
  }
  for (const yendor::Exit& exit : sheet.level().exits) {
    std::cout << absl::StrFormat("%s at %d %d to %s\n", NameOf(exit.kind), exit.at.x, exit.at.y,
                                 LabelOf(exit.to));
  }
  for (const PlacedPiece& placed : sheet.level().pieces) {
    const BitGrid squares = RegionNamed(sheet.game, placed, "map");
    if (squares.empty()) continue;
    std::cout << absl::StrFormat("%s from %d %d\n", Harmless(placed.found.piece->name),
                                 squares.Nth(0).x, squares.Nth(0).y);
  }
  const std::vector<LegendEntry> legend = atlas.Legend(sheet);
  const size_t rows = (legend.size() + kLegendColumns - 1) / kLegendColumns;
  for (size_t row = 0; row < rows; ++row) {
    std::string line;
    for (size_t index = row; index < legend.size(); index += rows) {
      absl::StrAppendFormat(&line, "%s %-26s ", tinted(legend[index].look),
                            legend[index].caption());
    }
    PrintTrimmed(line);
  }
}

Json SquareJson(Point at) { return {at.x, at.y}; }

void AddContentsJson(const Game& game, Json& object) {
  for (const char* key : {"exits", "traps", "monsters", "items"}) object[key] = Json::array();
  for (const yendor::Exit& exit : game.level.exits) {
    object["exits"].push_back(
        {{"kind", NameOf(exit.kind)}, {"at", SquareJson(exit.at)}, {"to", LabelOf(exit.to)}});
  }
  for (const Trap& trap : game.level.traps) {
    object["traps"].push_back({{"kind", NameOf(trap.kind)}, {"at", SquareJson(trap.at)}});
  }
  for (const Monster& monster : game.level.monsters) {
    object["monsters"].push_back(
        {{"kind", game.TypeOf(monster).name}, {"at", SquareJson(monster.at)}});
  }
  for (const Item& item : game.level.items) {
    object["items"].push_back({{"kind", game.TypeOf(item).name},
                               {"at", SquareJson(RestingSquareOf(game, item))},
                               {"count", item.count},
                               {"holder", NameOf(item.place.holder)}});
  }
}

Json SheetJson(const Atlas& atlas, const Sheet& sheet) {
  const Level& level = sheet.level();
  const Grid<view::GlyphEntry> looks = atlas.Looks(sheet, /*things=*/false);
  std::vector<std::string> rows(kRows, std::string(kColumns, ' '));
  kWholeMap.ForEach([&](Point at) { rows[at.y][at.x] = looks[at].symbol; });
  Json object{{"kind", "level"},
              {"branch", NameOf(level.id.branch)},
              {"number", level.id.number},
              {"depth", sheet.game.depth()},
              {"special", level.special == Special::kNone ? Json() : Json(NameOf(level.special))},
              {"rooms", SpecialRoomsOf(level)},
              {"pieces", sheet.pieces},
              {"maze", level.maze},
              {"map", rows}};
  AddContentsJson(sheet.game, object);
  return object;
}

}  // namespace

namespace {

void PrintMeasures(const lab::lint::Measures& has, bool json) {
  const Json all{{"rooms", has.rooms},
                 {"loops", has.loops},
                 {"worst_cut_percent", has.worst_cut},
                 {"longest_chain", has.longest_chain},
                 {"empty_percent", has.empty},
                 {"secret_percent", has.secret},
                 {"trapped_percent", has.trapped},
                 {"shapes", has.shapes},
                 {"commonest_shape", has.commonest_shape},
                 {"mirrored_percent", has.mirrored}};
  if (json) {
    Json line{{"kind", "measures"}};
    line.update(all);
    return PrintLine(line);
  }
  for (const auto& [name, number] : all.items())
    std::cout << absl::StrFormat("%-18s %3d\n", name, number.get<int>());
}

void ShowKeyedLevel(const Atlas& atlas, const DungeonFlags& flags, bool json) {
  const KeyedLevel& level = KeyedLevelOf(atlas.content());
  if (!flags.svg.empty()) WriteFile(flags.svg, KeyedPicture(atlas, level));
  if (flags.measure)
    return PrintMeasures(lab::lint::Measure(lab::lint::FloorPlan::Of(level)), json);
  if (flags.key) std::cout << WriteKey(atlas.content(), level);
  for (size_t map = 0; map < level.maps.size() && !flags.key; ++map) {
    const Sheet sheet = atlas.Draw(LevelOfMap(map));
    json ? PrintLine(SheetJson(atlas, sheet)) : PrintSheet(atlas, sheet);
  }
}

}  // namespace

Exit ShowDungeon(const DungeonFlags& flags, bool json) {
  if (NormalizeName(flags.level.value_or("")) == NameOf(Branch::kHideout) && flags.piece.empty()) {
    DungeonFlags with_it = flags;
    with_it.game.options.emplace_back("hideout=on");
    ShowKeyedLevel(Atlas(with_it), flags, json);
    return Exit::kSuccess;
  }
  if (flags.key) throw Failure(Exit::kBadInput, "only the hideout has a key; try --level hideout");
  const Atlas atlas(flags);
  if (flags.gallery) {
    std::cout << Gallery(atlas);
    return Exit::kSuccess;
  }
  if (flags.level || !flags.piece.empty()) {
    const Sheet sheet = flags.piece.empty() ? atlas.Draw(atlas.Find(*flags.level))
                                            : atlas.DrawWith(flags.piece, flags.level);
    if (!flags.svg.empty()) WriteFile(flags.svg, LevelPicture(atlas, sheet));
    if (flags.measure) {
      PrintMeasures(lab::lint::Measure(lab::lint::FloorPlan::Of(sheet.level())), json);
      return Exit::kSuccess;
    }
    json ? PrintLine(SheetJson(atlas, sheet)) : PrintSheet(atlas, sheet);
    return Exit::kSuccess;
  }
  if (!flags.svg.empty()) WriteFile(flags.svg, DungeonPicture(atlas));
  if (json) {
    for (const LevelId id : atlas.Levels()) PrintLine(SheetJson(atlas, atlas.Draw(id)));
  } else {
    PrintDiagram(atlas);
  }
  return Exit::kSuccess;
}

}  // namespace yendor::cli
