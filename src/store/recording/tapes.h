// The two directions of coding a chunk. They have the same calls, each of which writes its argument
// or reads into it, so that the grammar in track_coder.h is stated once.
#pragma once

#include <exception>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "store/recording/chunk.h"
#include "store/recording/entry.h"

namespace yendor::store {

// A number is folded so that small negatives stay small, and then cut into groups of seven bits.
inline constexpr unsigned kGroupBits = 7;
inline constexpr uint8_t kMoreGroups = 1U << kGroupBits;

class OutTape {
 public:
  explicit OutTape(Column& column) : column_(&column) {}

  void Put(int64_t number) {
    auto folded = static_cast<uint64_t>(number < 0 ? ~(number * 2) : number * 2);
    for (; folded >= kMoreGroups; folded >>= kGroupBits) {
      column_->push_back(static_cast<uint8_t>(folded | kMoreGroups));
    }
    column_->push_back(static_cast<uint8_t>(folded));
  }

  // As its difference from what was expected.
  template <std::integral Number>
  void Code(Number number, int64_t expected = 0) {
    Put(static_cast<int64_t>(number) - expected);
  }

 private:
  Column* column_;
};

// Thrown by the readers, and caught by ChunkReader.
struct Malformed : std::exception {};

inline void Demand(bool holds) {
  if (!holds) [[unlikely]]
    throw Malformed();
}

class InTape {
 public:
  explicit InTape(const Column& column) : rest_(column) {}

  int64_t Take() {
    constexpr unsigned kMostBits = 5 * kGroupBits;
    uint64_t folded = 0;
    for (unsigned shift = 0;; shift += kGroupBits) {
      Demand(!rest_.empty() && shift < kMostBits);
      const uint8_t group = rest_.front();
      rest_ = rest_.subspan(1);
      folded |= uint64_t{group & (kMoreGroups - 1U)} << shift;
      if (group < kMoreGroups) break;
    }
    const auto half = static_cast<int64_t>(folded / 2);
    return folded % 2 == 0 ? half : ~half;
  }

  // From 0 to just below `end`.
  size_t TakeBelow(size_t end) {
    const int64_t number = Take();
    Demand(number >= 0 && std::cmp_less(number, end));
    return static_cast<size_t>(number);
  }

  template <std::integral Number>
  void Code(Number& number, int64_t expected = 0) {
    const int64_t sum = Take() + expected;
    Demand(std::in_range<Number>(sum));
    number = static_cast<Number>(sum);
  }

 private:
  std::span<const uint8_t> rest_;
};

// A chunk's tables of texts and forms, as they are built.
class OutTables {
 public:
  using Tape = OutTape;
  static constexpr bool kWrites = true;

  explicit OutTables(Chunk& chunk) : chunk_(chunk) {}

  // Its place from 0.
  size_t NumberOfText(const char* text);
  void CodeText(OutTape& tape, const char* text) { tape.Code(NumberOfText(text)); }
  // Its place from 1.
  size_t NumberOfForm(const ToldEvent& event, uint32_t parts);

 private:
  // An engine's names stay where they are, so their addresses are enough to tell them by.
  using FormKey = std::tuple<const void*, const void*, const void*, uint32_t>;

  Chunk& chunk_;
  absl::flat_hash_map<std::string, size_t> texts_;
  absl::flat_hash_map<FormKey, size_t> forms_;
  std::pair<FormKey, size_t> latest_form_;  // Most events are one more move.
};

class InTables {
 public:
  using Tape = InTape;
  static constexpr bool kWrites = false;

  explicit InTables(const Chunk& chunk);

  void CodeText(InTape& tape, const char*& text) const {
    text = texts_[tape.TakeBelow(texts_.size())];
  }
  std::span<const char* const> texts() const { return texts_; }
  std::span<const EventForm> forms() const { return forms_; }

 private:
  std::vector<const char*> texts_;
  std::span<const EventForm> forms_;
};

}  // namespace yendor::store
