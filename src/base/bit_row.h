// One row of the map, as a bit for each column.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/geometry.h"

namespace yendor {

static_assert(std::endian::native == std::endian::little, "A row's low word comes first.");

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

// The same in one vector register, with `&`, `|`, `^` and `~`. A BitRow takes two ordinary ones, of
// which the loops of sight have too few.
using WideRow = uint64_t __attribute__((vector_size(16)));

// As ColumnSpan.
inline WideRow WideSpan(int first, int last) {
  return std::bit_cast<WideRow>(kColumnsBefore[last + 1]) ^
         std::bit_cast<WideRow>(kColumnsBefore[first]);
}

inline bool IsEmpty(WideRow row) { return (row[0] | row[1]) == 0; }

// Each square moves by one column.
inline WideRow Eastward(WideRow row) { return row << 1 | WideRow{0, row[0]} >> 63; }
inline WideRow Westward(WideRow row) { return row >> 1 | WideRow{row[1], 0} << 63; }

}  // namespace yendor
