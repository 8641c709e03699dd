// Squares, directions and rectangles on the 80x21 map.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/enum.h"
#include "base/fields.h"

namespace yendor {

inline constexpr int kColumns = 80;
inline constexpr int kRows = 21;
inline constexpr int kSquares = kColumns * kRows;

// A square, or an offset between two. Column 0 is unused, so the default Point means "nowhere".
struct Point {
  int16_t x = 0;
  int16_t y = 0;

  constexpr Point() = default;
  constexpr Point(int column, int row)
      : x(static_cast<int16_t>(column)), y(static_cast<int16_t>(row)) {}

  constexpr bool on_map() const { return x >= 1 && x < kColumns && y >= 0 && y < kRows; }
  constexpr int index() const { return y * kColumns + x; }
  static constexpr Point FromIndex(int index) { return {index % kColumns, index / kColumns}; }

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  // As one number, which takes one branch in place of two.
  constexpr bool operator==(const Point& other) const {
    return std::bit_cast<uint32_t>(*this) == std::bit_cast<uint32_t>(other);
  }
};

inline constexpr Point kNowhere{};

// These numbers are public: they are the targets of actions.
YD_ENUM(Direction, kNone, kN, kE, kS, kW, kNe, kSe, kSw, kNw, kUp, kDown, kSelf)

// The steps for kN to kNw; the first four are orthogonal.
inline constexpr std::array<Point, 8> kSteps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr std::array<Point, 4> kOrthogonalSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr bool IsCompass(Direction direction) {
  return direction >= Direction::kN && direction <= Direction::kNw;
}

constexpr Point StepOf(Direction direction) {
  return IsCompass(direction) ? kSteps[IndexOf(direction) - 1] : Point{};
}

constexpr int Sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }
constexpr int Magnitude(int value) { return value < 0 ? -value : value; }
constexpr Point StepToward(Point from, Point to) {
  return {Sign(to.x - from.x), Sign(to.y - from.y)};
}

constexpr Direction DirectionToward(Point from, Point to) {
  for (size_t index = 0; index < kSteps.size(); ++index) {
    if (kSteps[index] == StepToward(from, to)) return static_cast<Direction>(index + 1);
  }
  return Direction::kSelf;
}

// In king moves.
constexpr int Distance(Point from, Point to) {
  return std::max(Magnitude(from.x - to.x), Magnitude(from.y - to.y));
}

constexpr int SquaredDistance(Point from, Point to) {
  const Point offset = to - from;
  return offset.x * offset.x + offset.y * offset.y;
}

constexpr bool Adjacent(Point from, Point to) {
  const int squared = SquaredDistance(from, to);
  return squared == 1 || squared == 2;
}

// On one row, column or diagonal.
constexpr bool Aligned(Point from, Point to) {
  const Point offset = to - from;
  return offset.x == 0 || offset.y == 0 || Magnitude(offset.x) == Magnitude(offset.y);
}

// Both corners are inside it.
struct Rectangle {
  Point low;
  Point high;

  constexpr int width() const { return high.x - low.x + 1; }
  constexpr int height() const { return high.y - low.y + 1; }
  constexpr bool Contains(Point at) const {
    return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
  }
  constexpr Rectangle Grown(int columns, int rows) const {
    return {.low = low - Point(columns, rows), .high = high + Point(columns, rows)};
  }
  static constexpr Rectangle Around(Point centre, int columns, int rows) {
    return Rectangle{.low = centre, .high = centre}.Grown(columns, rows);
  }

  // Visits, row by row, the squares that are on the map.
  template <class Visitor>
  constexpr void ForEach(Visitor visit) const {
    for (int y = std::max<int>(low.y, 0); y <= std::min<int>(high.y, kRows - 1); ++y) {
      for (int x = std::max<int>(low.x, 1); x <= std::min<int>(high.x, kColumns - 1); ++x) {
        visit(Point(x, y));
      }
    }
  }

  bool operator==(const Rectangle&) const = default;
  YD_FIELDS(Rectangle, low, high)
};

inline constexpr Rectangle kWholeMap{.low = {1, 0}, .high = {kColumns - 1, kRows - 1}};

// One value for each square. Indexing needs a square that is on the map, or kNowhere.
template <class Value>
struct Grid {
  std::array<Value, kSquares> cells{};

  constexpr Value& operator[](Point at) { return cells[at.index()]; }
  constexpr const Value& operator[](Point at) const { return cells[at.index()]; }
  bool operator==(const Grid&) const = default;
};

}  // namespace yendor
