// yendor dungeon --gallery.
#include "cli/lab/gallery.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "content/collection.h"
#include "world/pieces.h"

namespace yendor::cli {
namespace {

std::string PictureOf(const Atlas& atlas, const Piece& piece) {
  const Sheet sheet = atlas.DrawWith(piece.name, std::nullopt);
  const auto placed = std::ranges::find(sheet.level().pieces, &piece,
                                        [](const PlacedPiece& each) { return each.found.piece; });
  BitGrid squares = RegionNamed(sheet.game, *placed, "map");
  squares.Grown().ForEach([&](Point at) {
    if (kAnyDoor.Has(sheet.level().terrain[at])) squares.Add(at);
  });
  const Grid<view::GlyphEntry> looks = atlas.Looks(sheet, /*things=*/true);
  int left = kColumns;
  squares.ForEach([&](Point at) { left = std::min<int>(left, at.x); });
  std::string picture;
  for (int y = 0; y < kRows; ++y) {
    std::string row = "    ";
    for (int x = left; x < kColumns; ++x) row += squares.Has({x, y}) ? looks[{x, y}].symbol : ' ';
    absl::StripTrailingAsciiWhitespace(&row);
    if (!row.empty()) picture += row + "\n";
  }
  return picture;
}

}  // namespace

std::string AsMarkdownText(std::string_view text) {
  return absl::StrReplaceAll(std::string(text), {{"\\", "\\\\"},
                                                 {"<", "\\<"},
                                                 {"[", "\\["},
                                                 {"*", "\\*"},
                                                 {"_", "\\_"},
                                                 {"`", "\\`"},
                                                 {"|", "\\|"},
                                                 {"#", "\\#"},
                                                 {"&", "\\&"}});
}

std::string Gallery(const Atlas& atlas) {
  constexpr std::array kHeadings{"Shapes", "Fills", "Vaults", "Altar vaults"};
  std::string page =
      "# Gallery\n\nEach [piece](pieces.md) as one seed lays it, from `yendor dungeon "
      "--gallery`.\n";
  for (size_t index = 0; index < kHeadings.size(); ++index) {
    absl::StrAppend(&page, "\n## ", kHeadings[index], "\n");
    for (const Piece& piece : PiecesOf(atlas.content())) {
      if (!piece.kinds.Has(static_cast<PieceKind>(index))) continue;
      absl::StrAppend(&page, "\n`", piece.name,
                      "`: ", AsMarkdownText(piece.declarations->rule().text), "\n\n",
                      PictureOf(atlas, piece));
    }
  }
  return page;
}

}  // namespace yendor::cli
