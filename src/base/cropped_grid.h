// The map without its unused column 0, as agents observe it.
#pragma once

#include <array>
#include <cstring>
#include <span>

#include "base/geometry.h"

namespace yendor {

inline constexpr int kCroppedColumns = kColumns - 1;
inline constexpr int kCroppedSquares = kCroppedColumns * kRows;

// The square must be on the map.
constexpr int CroppedIndexOf(Point at) { return at.y * kCroppedColumns + at.x - 1; }

template <class Value>
struct CroppedGrid {
  std::array<Value, kCroppedSquares> cells{};

  Value& operator[](Point at) { return cells[CroppedIndexOf(at)]; }
  bool operator==(const CroppedGrid&) const = default;
};

template <class Value>
void Crop(std::span<const Value, kSquares> whole, std::span<Value, kCroppedSquares> cropped) {
  for (Point first(1, 0); first.y < kRows; ++first.y) {
    std::memcpy(&cropped[CroppedIndexOf(first)], &whole[first.index()],
                kCroppedColumns * sizeof(Value));
  }
}

template <class Value>
void Uncrop(std::span<const Value, kCroppedSquares> cropped, Value margin,
            std::span<Value, kSquares> whole) {
  for (Point first(1, 0); first.y < kRows; ++first.y) {
    whole[first.index() - 1] = margin;
    std::memcpy(&whole[first.index()], &cropped[CroppedIndexOf(first)],
                kCroppedColumns * sizeof(Value));
  }
}

}  // namespace yendor
