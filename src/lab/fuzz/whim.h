// The fuzzer's own choices, which never touch a game's dice.
#pragma once

#include <iterator>

#include "base/bit_grid.h"
#include "base/dice.h"

namespace yendor::lab {

class Whim {
 public:
  explicit Whim(Stream stream) : stream_(stream) {}

  int Between(int low, int high) { return stream_.Between(low, high); }
  bool OneIn(int times) { return Between(1, times) == 1; }
  size_t Below(size_t count) {
    return static_cast<size_t>(Between(1, static_cast<int>(count)) - 1);
  }
  Stream Fork() { return {stream_.Next()}; }

  // Neither may be empty.
  template <class Choices>
  auto Pick(const Choices& choices) {
    return choices[Below(std::size(choices))];
  }
  Point Pick(const BitGrid& squares) { return squares.Nth(Between(0, squares.Count() - 1)); }

  // Any enumerator but the first, which is "none".
  template <NamedEnum Enum>
  Enum Any() {
    return static_cast<Enum>(1 + Below(kCountOf<Enum> - 1));
  }
  // Any entry of a content table but the first, likewise.
  template <class Table>
  const auto& EntryOf(const Table& table) {
    return table[1 + Below(table.size() - 1)];
  }

 private:
  Stream stream_;
};

}  // namespace yendor::lab
