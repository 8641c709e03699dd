// Squares, as positions in the API's maps.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "yendor/yendor.h"

namespace yendor::bot {

using Square = int;
constexpr Square kNowhere = 0;  // Column 0 is unused.

template <class Cell>
using Map = std::array<Cell, YD_SQUARES>;

constexpr int ColumnOf(Square at) { return at % YD_COLUMNS; }
constexpr int RowOf(Square at) { return at / YD_COLUMNS; }

// Nowhere if it is off the map.
constexpr Square SquareAt(int x, int y) {
  return x >= 1 && x < YD_COLUMNS && y >= 0 && y < YD_ROWS ? y * YD_COLUMNS + x : kNowhere;
}
constexpr Square SquareAt(yd_point point) { return SquareAt(point.x, point.y); }

struct Heading {
  int x;
  int y;

  constexpr bool diagonal() const { return x != 0 && y != 0; }
  constexpr Square From(Square at, int steps = 1) const {
    return SquareAt(ColumnOf(at) + x * steps, RowOf(at) + y * steps);
  }
  bool operator==(const Heading&) const = default;
};

// In the order of YD_DIRECTION_N and the rest.
constexpr std::array<Heading, 8> kCompass{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

inline int Distance(Square from, Square to) {
  return std::max(std::abs(ColumnOf(to) - ColumnOf(from)), std::abs(RowOf(to) - RowOf(from)));
}

inline Heading HeadingTo(Square from, Square to) {
  return {std::clamp(ColumnOf(to) - ColumnOf(from), -1, 1),
          std::clamp(RowOf(to) - RowOf(from), -1, 1)};
}

// As the target of an action.
inline uint32_t DirectionTo(Square from, Square to) {
  const auto* const heading = std::ranges::find(kCompass, HeadingTo(from, to));
  return YD_DIRECTION_N + static_cast<uint32_t>(heading - kCompass.begin());
}

// The first neighbor that passes the test; nowhere if none does.
template <class Test>
Square FindNeighbor(Square at, Test test) {
  for (const Heading heading : kCompass) {
    const Square next = heading.From(at);
    if (next != kNowhere && test(next)) return next;
  }
  return kNowhere;
}

template <class Visitor>
void ForEachNeighbor(Square at, Visitor visit) {
  FindNeighbor(at, [&](Square next) {
    visit(next);
    return false;
  });
}

}  // namespace yendor::bot
