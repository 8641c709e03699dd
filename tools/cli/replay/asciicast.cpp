// A recording in version 2 of the asciicast format, which terminal players read.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/replay/landmarks.h"
#include "cli/replay/replay.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

// From the top: a heading, messages, the map and the status.
constexpr size_t kMessageRow = 1;
constexpr size_t kMessageRows = 3;
constexpr size_t kMapRow = kMessageRow + kMessageRows;
constexpr size_t kStatusRow = kMapRow + YD_ROWS;
constexpr size_t kStatusRows = 2;
constexpr size_t kScreenRows = kStatusRow + kStatusRows;

constexpr int64_t kStepMilliseconds = 100;
constexpr int64_t kLetterMilliseconds = 20;  // Time to read a message.
constexpr int64_t kClosingMilliseconds = 2000;

// Harmless lines that fit the screen, broken between words, or failing that between characters.
std::vector<std::string> Wrapped(std::string_view words) {
  const std::string text = Harmless(words);
  std::vector<std::string> lines;
  for (size_t start = 0; start < text.size(); start = text.find_first_not_of(' ', start)) {
    size_t end = std::min(start + YD_COLUMNS, text.size());
    if (end < text.size()) {
      const size_t space = text.rfind(' ', end);
      if (space != std::string::npos && space > start) end = space;
      while (end > start + 1 && (text[end] & 0xc0) == 0x80) --end;
    }
    lines.push_back(text.substr(start, end - start));
    start = end;
  }
  return lines;
}

// Remembers what a terminal shows, so as to send it only what changes.
class Screen {
 public:
  Screen() { symbols_.fill(' '); }

  void DrawMap(const Picture& picture) {
    size_t cursor = YD_SQUARES;
    for (size_t square = 0; square < YD_SQUARES; ++square) {
      const char given = picture.symbols[square];
      const char symbol = given >= ' ' && given <= '~' ? given : '?';
      const uint8_t color = symbol == ' ' ? 0 : picture.colors[square];
      if (symbol == symbols_[square] && color == colors_[square]) continue;
      symbols_[square] = symbol;
      colors_[square] = color;
      const size_t column = square % YD_COLUMNS;
      if (square != cursor || column == 0) MoveTo(kMapRow + square / YD_COLUMNS, column);
      output_ += AnsiTinted(static_cast<Tint>(color), {&symbol, 1});
      cursor = square + 1;
    }
  }

  // Fills `rows` rows, with blanks once the lines run out.
  void DrawLines(size_t first_row, size_t rows, std::span<const std::string> lines) {
    for (size_t index = 0; index < rows; ++index) {
      DrawLine(first_row + index, index < lines.size() ? lines[index] : "");
    }
  }

  std::string TakeOutput() { return std::exchange(output_, ""); }

 private:
  void MoveTo(size_t row, size_t column) {
    absl::StrAppend(&output_, "\x1b[", row + 1, ";", column + 1, "H");
  }

  void DrawLine(size_t row, const std::string& line) {
    if (line == lines_[row]) return;
    // Only ASCII is sure to take one column to a byte.
    const auto same = std::ranges::mismatch(line, lines_[row], [](char now, char before) {
      return now == before && static_cast<unsigned char>(now) < 0x80;
    });
    const auto kept = static_cast<size_t>(same.in1 - line.begin());
    MoveTo(row, kept);
    absl::StrAppend(&output_, "\x1b[K", line.substr(kept));
    lines_[row] = line;
  }

  std::array<char, YD_SQUARES> symbols_;
  std::array<uint8_t, YD_SQUARES> colors_{};
  std::array<std::string, kScreenRows> lines_;
  std::string output_;
};

class Cast {
 public:
  Cast(const yd_recording_facts& facts, yd_view view)
      : view_(view), title_(Harmless(absl::StrCat(facts.name, " the ", facts.role))) {
    AddLine({{"version", 2},
             {"width", YD_COLUMNS},
             {"height", kScreenRows},
             {"title", title_},
             {"env", {{"TERM", "xterm-256color"}}}});
    AddEvent("o", "\x1b[2J\x1b[?25l");
  }

  void AddStep(const Reel& reel, uint32_t step) {
    const std::vector<Told> events = reel.here().Events(view_);
    for (const Landmark& landmark : LandmarksIn(events)) {
      AddEvent("m", Harmless(absl::StrCat(std::string(kFamilies[landmark.family]), ": ",
                                          WordsFor(*landmark.told))));
    }
    const Picture picture = reel.here().TakePicture(view_);
    const std::string inputs = absl::StrJoin(reel.Inputs(), " ");
    screen_.DrawLines(0, 1, Wrapped(absl::StrCat(title_, "  ", step, "> ", inputs)));
    screen_.DrawMap(picture);
    screen_.DrawLines(kStatusRow, kStatusRows, Wrapped(StatusLine(picture, view_)));
    ShowMessages(events);
  }

  std::string Finish() && {
    milliseconds_ += kClosingMilliseconds;
    AddEvent("o", absl::StrCat("\x1b[", kScreenRows, ";1H\x1b[?25h"));
    return std::move(file_);
  }

 private:
  // Shows them a screenful at a time, each for long enough to be read.
  void ShowMessages(const std::vector<Told>& events) {
    std::string words;
    for (const Told& told : events) {
      if (told.message.empty()) continue;
      if (!words.empty()) words += ' ';
      words += told.event.perceived != 0 ? told.message : "(" + told.message + ")";
    }
    const std::vector<std::string> lines = Wrapped(words);
    std::span<const std::string> rest = lines;
    do {
      const auto shown = rest.first(std::min(rest.size(), kMessageRows));
      screen_.DrawLines(kMessageRow, kMessageRows, shown);
      AddEvent("o", screen_.TakeOutput());
      milliseconds_ += kStepMilliseconds;
      for (const std::string& line : shown) milliseconds_ += std::ssize(line) * kLetterMilliseconds;
      rest = rest.subspan(shown.size());
    } while (!rest.empty());
  }

  void AddEvent(const char* code, const std::string& text) {
    AddLine(Json::array({static_cast<double>(milliseconds_) / 1000, code, text}));
  }

  void AddLine(const Json& value) { absl::StrAppend(&file_, JsonText(value), "\n"); }

  yd_view view_;
  std::string title_;
  Screen screen_;
  int64_t milliseconds_ = 0;
  std::string file_;
};

}  // namespace

std::string MakeAsciicast(Reel& reel, yd_view view) {
  Cast cast(reel.facts(), view);
  reel.ForEachStep([&](uint32_t step) { cast.AddStep(reel, step); });
  return std::move(cast).Finish();
}

}  // namespace yendor::cli
