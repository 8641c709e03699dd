// Yendor's random numbers. The standard library's distributions differ between platforms, and a
// recording must replay the same everywhere.
#pragma once

#include <cstdint>

#include "base/fields.h"

namespace yendor {

// So many dice of so many sides, as in "2d6".
struct Dice {
  int count = 0;
  int sides = 0;
  int bonus = 0;  // Only an attack has one.

  bool operator==(const Dice&) const = default;
};

// Each purpose draws from streams of its own, so that play never changes a layout or a map.
// These numbers are part of every seed's meaning.
enum class Purpose : uint8_t { kPlay, kLayout, kLooks, kHero, kTerrain, kPopulation, kTriggers };

// A SplitMix64 sequence.
struct Stream {
  uint64_t position = 0;

  static constexpr Stream For(uint64_t seed, Purpose purpose, uint32_t level = 0) {
    const uint64_t label = uint64_t{static_cast<uint8_t>(purpose)} << 32 | level;
    return {Scramble(Scramble(seed + kIncrement) ^ Scramble(label + 2 * kIncrement))};
  }

  constexpr uint64_t Next() { return Scramble(position += kIncrement); }

  // Uniform in low..high, to within 2^-32.
  constexpr int Between(int low, int high) {
    const auto size = static_cast<uint64_t>(int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<int64_t>((__uint128_t{Next()} * size) >> 64));
  }

  bool operator==(const Stream&) const = default;
  YD_FIELDS(Stream, position)

 private:
  static constexpr uint64_t kIncrement = 0x9e3779b97f4a7c15;

  static constexpr uint64_t Scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }
};

}  // namespace yendor
