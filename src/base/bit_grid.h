// A set of squares as one word per row, so that sight and searches work a whole row at a time.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "base/bit_row.h"

namespace yendor {

// From `first` to `last`.
struct Rows {
  int first = 0;
  int last = kRows - 1;

  bool operator==(const Rows&) const = default;
};

class BitGrid {
 public:
  static BitGrid Of(Rectangle area);

  // False for any point that is off the map.
  bool Has(Point at) const {
    if (static_cast<unsigned>(at.x) >= kColumns || static_cast<unsigned>(at.y) >= kRows) {
      return false;
    }
    return HasUnchecked(at);
  }
  // The same for a square that is known to be on the map, or kNowhere.
  bool HasUnchecked(Point at) const { return ((words_[WordOf(at)] >> (at.x & 63)) & 1U) != 0; }
  // A bit for each of eight squares in a row, from a column that is a multiple of eight.
  void AddEight(Point first, uint8_t squares) {
    words_[WordOf(first)] |= uint64_t{squares} << (first.x & 63);
  }
  void Add(Point at) { words_[WordOf(at)] |= uint64_t{1} << (at.x & 63); }
  void Remove(Point at) { words_[WordOf(at)] &= ~(uint64_t{1} << (at.x & 63)); }
  void Set(Point at, bool present) { present ? Add(at) : Remove(at); }

  BitRow row(ptrdiff_t y) const { return BitRow{words_[2 * y + 1]} << 64 | words_[2 * y]; }
  WideRow wide_row(ptrdiff_t y) const {
    WideRow columns;
    std::memcpy(&columns, &words_[2 * y], sizeof columns);
    return columns;
  }
  void SetRow(ptrdiff_t y, BitRow columns) {
    words_[2 * y] = static_cast<uint64_t>(columns);
    words_[2 * y + 1] = static_cast<uint64_t>(columns >> 64);
  }
  void SetRow(ptrdiff_t y, WideRow columns) {
    std::memcpy(&words_[2 * y], &columns, sizeof columns);
  }

  bool empty() const { return *this == BitGrid{}; }
  bool Meets(const BitGrid& other) const {
    uint64_t shared = 0;
    for (size_t index = 0; index < words_.size(); ++index)
      shared |= words_[index] & other.words_[index];
    return shared != 0;
  }
  bool Meets(const BitGrid& other, Rows rows) const {
    WideRow shared{};
    for (ptrdiff_t y = rows.first; y <= rows.last; ++y) shared |= wide_row(y) & other.wide_row(y);
    return !IsEmpty(shared);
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
  static constexpr size_t WordOf(Point at) {
    return 2 * size_t{static_cast<uint16_t>(at.y)} + (static_cast<uint16_t>(at.x) >> 6U);
  }

  std::array<uint64_t, size_t{2} * kRows> words_{};
};

}  // namespace yendor
