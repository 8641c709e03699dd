#include "base/bit_grid.h"

#include <limits>

#include "base/assert.h"

namespace yendor {

BitGrid BitGrid::Of(Rectangle area) {
  BitGrid result;
  const int left = std::max<int>(area.low.x, 1);
  const int right = std::min<int>(area.high.x, kColumns - 1);
  if (left > right) return result;
  for (int y = std::max<int>(area.low.y, 0); y <= std::min<int>(area.high.y, kRows - 1); ++y) {
    result.SetRow(y, ColumnSpan(left, right));
  }
  return result;
}

int BitGrid::Count() const {
  int count = 0;
  for (const uint64_t word : words_) count += std::popcount(word);
  return count;
}

Point BitGrid::Nth(int skipped) const {
  int y = 0;
  for (; y < kRows && skipped >= CountColumns(row(y)); ++y) skipped -= CountColumns(row(y));
  YD_ASSERT(y < kRows);
  BitRow rest = row(y);
  for (; skipped > 0; --skipped) rest &= rest - 1;
  return {FirstColumn(rest), y};
}

Point BitGrid::NearestTo(Point centre) const {
  Point nearest;
  int least = std::numeric_limits<int>::max();
  const auto consider = [&](Point at) {
    const int distance = SquaredDistance(centre, at);
    if (distance >= least) return;
    least = distance;
    nearest = at;
  };
  // Only two of a row can be nearest: one on either side.
  const BitRow before = kColumnsBefore[std::clamp<int>(centre.x, 0, kColumns)];
  for (int y = 0; y < kRows; ++y) {
    if (const BitRow left = row(y) & before) consider({LastColumn(left), y});
    if (const BitRow right = row(y) & ~before) consider({FirstColumn(right), y});
  }
  return nearest;
}

BitGrid BitGrid::Grown() const {
  BitGrid result;
  for (int y = 0; y < kRows; ++y) {
    const BitRow near = row(std::max(y - 1, 0)) | row(y) | row(std::min(y + 1, kRows - 1));
    result.SetRow(y, (near | near << 1 | near >> 1) & kMapColumns);
  }
  return result;
}

BitGrid BitGrid::ConnectedTo(Point start) const {
  BitGrid reached;
  reached.Add(start);
  for (BitGrid before; before != reached;) {
    before = reached;
    reached = reached | (reached.Grown() & *this);
  }
  return reached & *this;
}

BitGrid BitGrid::operator&(const BitGrid& other) const {
  BitGrid result = *this;
  for (size_t index = 0; index < words_.size(); ++index)
    result.words_[index] &= other.words_[index];
  return result;
}

BitGrid BitGrid::operator|(const BitGrid& other) const {
  BitGrid result = *this;
  for (size_t index = 0; index < words_.size(); ++index)
    result.words_[index] |= other.words_[index];
  return result;
}

BitGrid BitGrid::operator-(const BitGrid& other) const {
  BitGrid result = *this;
  for (size_t index = 0; index < words_.size(); ++index)
    result.words_[index] &= ~other.words_[index];
  return result;
}

}  // namespace yendor
