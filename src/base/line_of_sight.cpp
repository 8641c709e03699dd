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
      : clear_(clear), eye_(eye), lines_(lines), rows_{.first = eye.y, .last = eye.y} {}

  Rows Cast() {
    const Run run = RunThrough(clear_.row(eye_.y) | ColumnSpan(eye_.x, eye_.x), eye_.x);
    lines_.SetRow(eye_.y, WideSpan(eye_.x + run.first, eye_.x + run.last));
    const Fan fan = BetweenWalls({.left = -256 * kOne, .right = 256 * kOne}, run, 1);
    Follow<-1>(fan, run, 1);
    Follow<+1>(fan, run, 1);
    return rows_;
  }

 private:
  // Column 0 is never clear, so there is always a wall to the left.
  Run RunThrough(BitRow row, int column) const {
    const BitRow before = kColumnsBefore[column];
    return {.first = LastColumn(~row & before) + 1 - eye_.x,
            .last = FirstColumn(~row & ~before) - 1 - eye_.x};
  }

  // Splits a fan among the runs of the row at this depth.
  template <int kHeading>
  void Split(Fan fan, int depth) {
    const int first = std::max(eye_.x + Floor(fan.left * depth), 1);
    const int last = std::min(eye_.x + Ceiling(fan.right * depth), kColumns - 1);
    if (first > last) return;

    const BitRow row = clear_.row(eye_.y + depth * kHeading);
    for (BitRow rest = row & ColumnSpan(first, last); rest != 0;) {
      const Run run = RunThrough(row, FirstColumn(rest));
      rest &= ~kColumnsBefore[eye_.x + run.last + 1];
      Fan onward = BetweenWalls(fan, run, 2 * depth - 1);
      if (Cross<kHeading>(onward, run, depth)) Follow<kHeading>(onward, run, depth + 1);
    }
  }

  // Takes a fan that has left `run` into the rows from this depth on. While they have that same
  // run, as those of a room do, there is no other to look for.
  template <int kHeading>
  void Follow(Fan fan, Run run, int depth) {
    const WideRow floor = WideSpan(eye_.x + run.first, eye_.x + run.last);
    const WideRow with_walls = WideSpan(eye_.x + run.first - 1, eye_.x + run.last + 1);
    for (int y = eye_.y + depth * kHeading; y >= 0 && y < kRows; y += kHeading, ++depth) {
      const WideRow ahead = clear_.wide_row(y) & with_walls;
      if (IsEmpty(ahead)) return;
      if (!IsEmpty(ahead ^ floor)) return Split<kHeading>(fan, depth);
      if (!Cross<kHeading>(fan, run, depth)) return;
    }
  }

  // Reveals what the fan reaches of a run, and narrows it to what gets past. False if nothing does.
  template <int kHeading>
  [[gnu::always_inline]] bool Cross(Fan& fan, Run run, int depth) {
    fan = WithinRun(fan, run, depth);
    if (fan.left > fan.right) return false;
    const int y = eye_.y + depth * kHeading;
    // Between two squares the first is one past the last, which makes an empty span.
    const WideRow reached =
        WideSpan(eye_.x + Ceiling(fan.left * depth), eye_.x + Floor(fan.right * depth));
    lines_.SetRow(y, lines_.wide_row(y) | reached);
    if constexpr (kHeading < 0) {
      rows_.first = std::min(rows_.first, y);
    } else {
      rows_.last = std::max(rows_.last, y);
    }
    fan = BetweenWalls(fan, run, 2 * depth + 1);
    return fan.left <= fan.right;
  }

  const BitGrid& clear_;
  Point eye_;
  BitGrid& lines_;
  Rows rows_;
};

}  // namespace

BitGrid LineOfSight(const BitGrid& clear, Point eye) {
  BitGrid lines;
  CastLines(clear, eye, lines);
  return lines;
}

Rows CastLines(const BitGrid& clear, Point eye, BitGrid& lines) {
  return Caster(clear, eye, lines).Cast();
}

}  // namespace yendor
