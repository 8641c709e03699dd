// Enumerations that know their own names. Files, scripts and the hash all use the names, so the
// spelling of an enumerator is part of the formats: `kFireTrap` is "fire_trap" for good.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

// Takes plain enumerators only: no values and no trailing comma.
#define YD_ENUM(Type, ...)                   \
  enum class Type : uint8_t { __VA_ARGS__ }; \
  constexpr std::string_view EnumeratorsOf(Type) { return #__VA_ARGS__; }

namespace yendor {

template <class Enum>
concept NamedEnum = requires(Enum value) { EnumeratorsOf(value); };

constexpr size_t CountEnumerators(std::string_view list) {
  size_t count = 1;
  for (const char letter : list) count += letter == ',' ? 1 : 0;
  return count;
}

// Turns "kRock, kOpenDoor" into "rock" and "open_door" at compile time.
template <size_t kCount, size_t kLength>
class SnakeCaseNames {
 public:
  constexpr explicit SnakeCaseNames(std::string_view list) {
    size_t name = 0;
    size_t end = 0;
    bool at_prefix = true;
    for (const char letter : list) {
      if (letter == ' ') continue;
      if (at_prefix) {
        starts_[name] = static_cast<uint16_t>(end);
        at_prefix = false;
      } else if (letter == ',') {
        ++end;
        ++name;
        at_prefix = true;
      } else if (letter >= 'A' && letter <= 'Z') {
        if (end != starts_[name]) letters_[end++] = '_';
        letters_[end++] = static_cast<char>(letter - 'A' + 'a');
      } else {
        letters_[end++] = letter;
      }
    }
  }

  constexpr const char* operator[](size_t index) const { return &letters_[starts_[index]]; }

 private:
  std::array<char, 2 * kLength> letters_{};
  std::array<uint16_t, kCount> starts_{};
};

template <NamedEnum Enum>
inline constexpr size_t kCountOf = CountEnumerators(EnumeratorsOf(Enum{}));

template <NamedEnum Enum>
inline constexpr SnakeCaseNames<kCountOf<Enum>, EnumeratorsOf(Enum{}).size()> kNamesOf{
    EnumeratorsOf(Enum{})};

template <class Enum>
constexpr size_t IndexOf(Enum value) {
  return static_cast<size_t>(value);
}

template <NamedEnum Enum>
constexpr const char* NameOf(Enum value) {
  return kNamesOf<Enum>[IndexOf(value)];
}

template <NamedEnum Enum>
constexpr std::array<Enum, kCountOf<Enum>> AllOf() {
  std::array<Enum, kCountOf<Enum>> all{};
  for (size_t index = 0; index < all.size(); ++index) all[index] = static_cast<Enum>(index);
  return all;
}

// Takes the exact name; pass what a user typed through NormalizeName first.
template <NamedEnum Enum>
constexpr std::optional<Enum> ParseEnum(std::string_view name) {
  for (const Enum value : AllOf<Enum>()) {
    if (name == NameOf(value)) return value;
  }
  return std::nullopt;
}

template <NamedEnum Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) Add(value);
  }

  constexpr bool Has(Enum value) const { return ((bits_ >> IndexOf(value)) & 1U) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool Meets(EnumSet others) const { return (bits_ & others.bits_) != 0; }
  constexpr EnumSet operator|(EnumSet others) const {
    others.Add(*this);
    return others;
  }
  constexpr void Add(Enum value) { bits_ |= uint64_t{1} << IndexOf(value); }
  constexpr void Add(EnumSet others) { bits_ |= others.bits_; }
  constexpr void Remove(Enum value) { bits_ &= ~(uint64_t{1} << IndexOf(value)); }
  bool operator==(const EnumSet&) const = default;

 private:
  static_assert(kCountOf<Enum> <= 64);
  uint64_t bits_ = 0;
};

// One value for each enumerator.
template <NamedEnum Enum, class Value>
class EnumArray {
 public:
  constexpr Value& operator[](Enum key) { return values_[IndexOf(key)]; }
  constexpr const Value& operator[](Enum key) const { return values_[IndexOf(key)]; }
  bool operator==(const EnumArray&) const = default;
  // No early exit, so that it vectorises.
  constexpr bool all_zero() const {
    Value bits = 0;
    for (const Value value : values_) bits |= value;
    return bits == 0;
  }

 private:
  std::array<Value, kCountOf<Enum>> values_{};
};

}  // namespace yendor
