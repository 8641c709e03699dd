#include "base/dice.h"
#include "base/line_of_sight.h"
#include "catch2/catch.hpp"

namespace yendor {
namespace {

// The definition, worked out square by square in exact integers.
bool LineTouchesPlus(Point from, Point to, Point wall) {
  const Point line = to - from;
  const Point centre = wall - from;
  const auto strictly_between = [](int value, int end) {
    return value * Sign(end) > 0 && Magnitude(value) < Magnitude(end);
  };
  const int offset = 2 * Magnitude(line.x * centre.y - line.y * centre.x);
  return (strictly_between(centre.y, line.y) && offset < Magnitude(line.y)) ||
         (strictly_between(centre.x, line.x) && offset <= Magnitude(line.x));
}

// Two walls side by side share a tip, and no line may graze both.
bool LineSplitsPair(Point from, Point to, Point left) {
  const Point line = to - from;
  const Point centre = left - from;
  return centre.y * Sign(line.y) > 0 && Magnitude(centre.y) < Magnitude(line.y) &&
         2 * line.x * centre.y == (2 * centre.x + 1) * line.y;
}

bool SeesByDefinition(const BitGrid& clear, Point from, Point to) {
  bool sees = true;
  const Rectangle between{{std::min(from.x, to.x), std::min(from.y, to.y)},
                          {std::max(from.x, to.x), std::max(from.y, to.y)}};
  between.ForEach([&](Point wall) {
    if (clear.Has(wall)) return;
    if (LineTouchesPlus(from, to, wall)) sees = false;
    if (!clear.Has(wall + Point(1, 0)) && LineSplitsPair(from, to, wall)) sees = false;
  });
  return sees;
}

BitGrid Pillars(Stream& dice, int percent) {
  BitGrid clear;
  kWholeMap.ForEach([&](Point at) { clear.Set(at, dice.Between(1, 100) > percent); });
  return clear;
}

TEST_CASE("Line of sight matches its geometric definition, from either end", "[base.sight]") {
  Stream dice{7};
  for (const int percent : {0, 2, 5, 10, 25, 50}) {
    const BitGrid clear = Pillars(dice, percent);
    for (int round = 0; round < 3; ++round) {
      const Point eye = clear.Nth(dice.Between(0, clear.Count() - 1));
      BitGrid defined;
      BitGrid mutual;
      clear.ForEach([&](Point at) {
        defined.Set(at, SeesByDefinition(clear, eye, at));
        mutual.Set(at, LineOfSight(clear, at).Has(eye));
      });
      CAPTURE(percent, eye.x, eye.y);
      CHECK(LineOfSight(clear, eye) == defined);
      CHECK(LineOfSight(clear, eye) == mutual);
    }
  }
}

TEST_CASE("No line slips through an unbroken wall", "[base.sight]") {
  const Rectangle room{{30, 5}, {70, 12}};
  const BitGrid walls = BitGrid::Of(room.Grown(1, 1)) - BitGrid::Of(room);
  room.ForEach([&](Point eye) {
    REQUIRE(LineOfSight(BitGrid::Of(kWholeMap) - walls, eye) == BitGrid::Of(room));
  });
}

}  // namespace
}  // namespace yendor
