#include "cli/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "cli/api.h"

namespace yendor::cli {
namespace {

bool UsesColor() {
  static const bool kUsesColor = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  return kUsesColor;
}

void PrintRows(const Picture& picture) {
  size_t left = YD_COLUMNS;
  int top = YD_ROWS;
  int bottom = -1;
  for (int y = 0; y < YD_ROWS; ++y) {
    const size_t first = picture.Row(y).find_first_not_of(' ');
    if (first == std::string_view::npos) continue;
    left = std::min(left, first);
    top = std::min(top, y);
    bottom = y;
  }
  for (int y = top; y <= bottom; ++y) {
    const std::string_view row = picture.Row(y);
    std::string line;
    for (size_t x = left; x < row.find_last_not_of(' ') + 1; ++x) {
      line += Tinted(static_cast<Tint>(picture.colors[static_cast<size_t>(y) * YD_COLUMNS + x]),
                     row.substr(x, 1));
    }
    std::cout << (line.empty() ? "" : "  ") << line << '\n';
  }
}

std::string Conditions(const Picture& picture) {
  const auto& stats = picture.stats;
  std::string text;
  for (const std::string word : {NameIn(YD_TABLE_HUNGERS, stats[YD_STAT_HUNGER]),
                                 NameIn(YD_TABLE_BURDENS, stats[YD_STAT_BURDEN])}) {
    if (word != "fed" && word != "unburdened") text += "  " + word;
  }
  for (const yd_entry& condition : ListTable(YD_TABLE_CONDITIONS)) {
    if (((stats[YD_STAT_CONDITIONS] >> condition.number) & 1) != 0)
      absl::StrAppend(&text, "  ", condition.name);
  }
  return stats[YD_STAT_CHAINED] != 0 ? text + "  chained" : text;
}

}  // namespace

std::string Tinted(Tint tint, std::string_view text) {
  return UsesColor() ? AnsiTinted(tint, text) : std::string(text);
}

std::string AnsiTinted(Tint tint, std::string_view text) {
  constexpr int kDarkColors = 8;
  const int color = static_cast<int>(tint);
  if (tint == Tint::kPlain || text == " ") return std::string(text);
  // Black would vanish on most terminals, so it is drawn dim.
  const int code = color == 0 || color >= kDarkColors ? 90 + color % kDarkColors : 30 + color;
  return absl::StrCat("\x1b[", code, "m", std::string(text), "\x1b[0m");
}

std::string Harmless(std::string_view text) {
  std::string result;
  for (size_t index = 0; index < text.size(); ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    // U+0080 to U+009F are control characters too.
    const bool is_high_control = byte == 0xc2 && index + 1 < text.size() &&
                                 static_cast<unsigned char>(text[index + 1]) < 0xa0;
    index += is_high_control ? 1 : 0;
    result += byte < 0x20 || byte == 0x7f || is_high_control ? "\uFFFD" : text.substr(index, 1);
  }
  return result;
}

std::string StatusLine(const Picture& picture, yd_view view) {
  const auto& stats = picture.stats;
  std::string line = absl::StrCat(
      "Turn ", stats[YD_STAT_TURN], "  ", NameIn(YD_TABLE_BRANCHES, stats[YD_STAT_BRANCH]), " ",
      stats[YD_STAT_DEPTH], "  HP ", stats[YD_STAT_HP], "/", stats[YD_STAT_MAX_HP], "  AC ",
      stats[YD_STAT_ARMOR_CLASS], "  Level ", stats[YD_STAT_LEVEL], "  Gold ", stats[YD_STAT_GOLD]);
  if (stats[YD_STAT_OWED] > 0) absl::StrAppend(&line, "  Owed ", stats[YD_STAT_OWED]);
  if (view == YD_VIEW_ALL_SEEING) {
    absl::StrAppend(&line, "  Record ", stats[YD_STAT_RECORD], "  Luck ", stats[YD_STAT_LUCK]);
  }
  return line + Conditions(picture);
}

void PrintMap(Viewed viewed, yd_view view) {
  const Picture picture = viewed.TakePicture(view);
  std::cout << '\n';
  PrintRows(picture);
  std::cout << "  " << StatusLine(picture, view) << "\n\n";
}

void PrintInventory(Viewed viewed, yd_view view) {
  const std::vector<std::string> lines = viewed.Inventory(view);
  if (lines.empty()) std::cout << "  You carry nothing.\n";
  for (const std::string& line : lines) std::cout << "  " << Harmless(line) << '\n';
}

void PrintMessage(const yd_event& event, std::string_view message) {
  if (message.empty()) return;
  const std::string words = Harmless(message);
  std::cout << "  " << (event.perceived != 0 ? words : Tinted(Tint::kDim, "(" + words + ")"))
            << "  " << Tinted(Tint::kCyan, "[" + Harmless(event.rule) + "]") << '\n';
}

Exit Complain(const Failure& failure) {
  std::cout.flush();
  std::cerr << Harmless(failure.what()) << '\n';
  return failure.exit();
}

}  // namespace yendor::cli
