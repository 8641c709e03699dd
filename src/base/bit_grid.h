// A set of squares as one word per row, so that sight and searches work a whole row at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/geometry.h"

namespace yendor {

using BitRow = __uint128_t;

// The columns to the left of each one. Looking them up is quicker than shifting two words.
inline constexpr auto kColumnsBefore = [] {
  std::array<BitRow, 128> spans{};
  for (size_t column = 0; column < spans.size(); ++column)
    spans[column] = (BitRow{1} << column) - 1;
  return spans;
}();

// The columns from `first` to `last`, which must lie in 0..126.
constexpr BitRow ColumnSpan(int first, int last) {
  return kColumnsBefore[last + 1] - kColumnsBefore[first];
}

inline constexpr BitRow kMapColumns = ColumnSpan(1, kColumns - 1);

// The row must not be empty.
constexpr int FirstColumn(BitRow row) {
  const auto low = static_cast<uint64_t>(row);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<uint64_t>(row >> 64));
}

constexpr int LastColumn(BitRow row) {
  const auto high = static_cast<uint64_t>(row >> 64);
  return high != 0 ? 127 - std::countl_zero(high)
                   : 63 - std::countl_zero(static_cast<uint64_t>(row));
}

constexpr int CountColumns(BitRow row) {
  return std::popcount(static_cast<uint64_t>(row)) +
         std::popcount(static_cast<uint64_t>(row >> 64));
}

class BitGrid {
 public:
  static BitGrid Of(Rectangle area);

  // False for any point that is off the map.
  bool Has(Point at) const {
    if (static_cast<unsigned>(at.x) >= kColumns || static_cast<unsigned>(at.y) >= kRows) {
      return false;
    }
    return ((words_[WordOf(at)] >> (at.x & 63)) & 1U) != 0;
  }
  void Add(Point at) { words_[WordOf(at)] |= uint64_t{1} << (at.x & 63); }
  void Remove(Point at) { words_[WordOf(at)] &= ~(uint64_t{1} << (at.x & 63)); }
  void Set(Point at, bool present) { present ? Add(at) : Remove(at); }

  BitRow row(int y) const { return BitRow{words_[WordOf({64, y})]} << 64 | words_[WordOf({0, y})]; }
  void SetRow(int y, BitRow columns) {
    words_[WordOf({0, y})] = static_cast<uint64_t>(columns);
    words_[WordOf({64, y})] = static_cast<uint64_t>(columns >> 64);
  }

  bool empty() const { return *this == BitGrid{}; }
  bool Meets(const BitGrid& other) const {
    uint64_t shared = 0;
    for (size_t index = 0; index < words_.size(); ++index)
      shared |= words_[index] & other.words_[index];
    return shared != 0;
  }
  int Count() const;
  // The square that ForEach would visit after skipping `skipped` others.
  Point Nth(int skipped) const;
  // The member nearest to `centre`, the first in reading order among equals; kNowhere if empty.
  Point NearestTo(Point centre) const;
  // This set and every square adjacent to it.
  BitGrid Grown() const;
  // Every member that eight-way steps through members reach from `start`.
  BitGrid ConnectedTo(Point start) const;

  BitGrid operator&(const BitGrid& other) const;
  BitGrid operator|(const BitGrid& other) const;
  BitGrid operator-(const BitGrid& other) const;
  bool operator==(const BitGrid&) const = default;

  // Visits members in reading order.
  template <class Visitor>
  void ForEach(Visitor visit) const {
    for (int y = 0; y < kRows; ++y) {
      for (BitRow rest = row(y); rest != 0; rest &= rest - 1) visit(Point(FirstColumn(rest), y));
    }
  }

 private:
  static constexpr size_t WordOf(Point at) { return 2 * static_cast<size_t>(at.y) + (at.x >> 6); }

  std::array<uint64_t, size_t{2} * kRows> words_{};
};

}  // namespace yendor
