#include "base/line_of_sight.h"

namespace yendor {
namespace {

// Slopes are columns per row in 32.32 fixed point. Two slopes that matter differ by at least
// 1/1700 and rounding errs by less than kHair, so nudging by kHair decides every tie exactly.
using Slope = int64_t;
constexpr int kFractionBits = 32;
constexpr Slope kOne = Slope{1} << kFractionBits;
constexpr Slope kHair = Slope{1} << 12;

constexpr auto kReciprocals = [] {
  std::array<Slope, 2 * kRows + 2> reciprocals{};
  for (size_t divisor = 1; divisor < reciprocals.size(); ++divisor) {
    reciprocals[divisor] = kOne / static_cast<Slope>(divisor);
  }
  return reciprocals;
}();

constexpr Slope SlopeOf(int half_columns, int half_rows) {
  return half_columns * kReciprocals[half_rows];
}
constexpr int Floor(Slope columns) { return static_cast<int>(columns >> kFractionBits); }
constexpr int Ceiling(Slope columns) { return Floor(columns + kOne - 1); }

// A fan of lines that nothing has blocked yet.
struct Fan {
  Slope left;
  Slope right;
};

// Unbroken clear squares in one row, as columns relative to the eye.
struct Run {
  int first;
  int last;
};

// Keeps the lines that are strictly between the walls that end `run`, `half_rows` from the eye.
constexpr Fan BetweenWalls(Fan fan, Run run, int half_rows) {
  return {.left = std::max(fan.left, SlopeOf(2 * run.first - 2, half_rows) + kHair),
          .right = std::min(fan.right, SlopeOf(2 * run.last + 2, half_rows) - kHair)};
}

// Keeps the lines that cross the middle of the row within `run`.
constexpr Fan WithinRun(Fan fan, Run run, int depth) {
  return {.left = std::max(fan.left, SlopeOf(2 * run.first - 1, 2 * depth) - kHair),
          .right = std::min(fan.right, SlopeOf(2 * run.last + 1, 2 * depth) + kHair)};
}

class Caster {
 public:
  Caster(const BitGrid& clear, Point eye, BitGrid& lines)
      : clear_(clear), eye_(eye), lines_(lines) {}

  void Cast() {
    const Run run = RunThrough(clear_.row(eye_.y) | ColumnSpan(eye_.x, eye_.x), eye_.x);
    lines_.SetRow(eye_.y, ColumnSpan(eye_.x + run.first, eye_.x + run.last));
    const Fan fan = BetweenWalls({.left = -256 * kOne, .right = 256 * kOne}, run, 1);
    CastRow(fan, 1, -1);
    CastRow(fan, 1, +1);
  }

 private:
  // Column 0 is never clear, so there is always a wall to the left.
  Run RunThrough(BitRow row, int column) const {
    const BitRow before = kColumnsBefore[column];
    return {.first = LastColumn(~row & before) + 1 - eye_.x,
            .last = FirstColumn(~row & ~before) - 1 - eye_.x};
  }

  void CastRow(Fan fan, int depth, int heading) {
    const int y = eye_.y + depth * heading;
    if (y < 0 || y >= kRows) return;
    const int first = std::max(eye_.x + Floor(fan.left * depth), 1);
    const int last = std::min(eye_.x + Ceiling(fan.right * depth), kColumns - 1);
    if (first > last) return;

    const BitRow row = clear_.row(y);
    for (BitRow rest = row & ColumnSpan(first, last); rest != 0;) {
      const Run run = RunThrough(row, FirstColumn(rest));
      rest &= ~ColumnSpan(0, eye_.x + run.last);
      const Fan entered = WithinRun(BetweenWalls(fan, run, 2 * depth - 1), run, depth);
      if (entered.left > entered.right) continue;
      Reveal(y, Ceiling(entered.left * depth), Floor(entered.right * depth));
      const Fan onward = BetweenWalls(entered, run, 2 * depth + 1);
      if (onward.left <= onward.right) CastRow(onward, depth + 1, heading);
    }
  }

  void Reveal(int y, int first, int last) {
    if (first <= last) lines_.SetRow(y, lines_.row(y) | ColumnSpan(eye_.x + first, eye_.x + last));
  }

  const BitGrid& clear_;
  Point eye_;
  BitGrid& lines_;
};

}  // namespace

BitGrid LineOfSight(const BitGrid& clear, Point eye) {
  BitGrid lines;
  Caster(clear, eye, lines).Cast();
  return lines;
}

}  // namespace yendor
