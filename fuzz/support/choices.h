// A fuzzer's input, read from the front as one choice after another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

#include "base/dice.h"
#include "base/enum.h"

namespace yendor::fuzz {

// Once the bytes are spent, the choices go on as noise that depends on all of them.
class Choices {
 public:
  explicit Choices(std::string_view bytes);
  Choices(const uint8_t* data, size_t size)
      : Choices(std::string_view(reinterpret_cast<const char*>(data), size)) {}

  bool spent() const { return bytes_.empty(); }
  std::string_view TakeRest();

  uint8_t Byte();
  uint64_t Bits(size_t bytes);
  // Takes one byte if the bound is at most 256.
  size_t Below(size_t bound);
  int Between(int low, int high);
  // False for a zero byte, so that plain inputs make plain choices.
  bool OneIn(size_t times) { return Below(times) == times - 1; }
  // Small, or at the edge of some type or limit, or anything.
  int64_t Number();
  // A name, a wish, a number, a square or raw bytes.
  std::string Text();

  template <class List>
  const auto& Pick(const List& list) {
    return list[Below(std::size(list))];
  }
  template <NamedEnum Enum>
  Enum Any() {
    return static_cast<Enum>(Below(kCountOf<Enum>));
  }

 private:
  std::string_view bytes_;
  Stream noise_;
};

}  // namespace yendor::fuzz
