// The list that holds monsters and items.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace yendor {

// A growable list whose entries never move while a rule runs, so a rule may hold a reference
// across anything that spawns or kills. Removing only sets the entry's `gone` flag, which loops
// skip; the scheduler sweeps between actions. A loop does not visit entries added during it.
template <class Entry>
class Pool {
 public:
  template <class Owner, class Value>
  class Cursor {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Entry;
    using difference_type = std::ptrdiff_t;
    using pointer = Value*;
    using reference = Value&;

    Cursor() = default;
    Cursor(Owner* pool, size_t slot) : pool_(pool), slot_(slot), end_(pool->slots_) {
      if (slot_ == end_) return;
      entry_ = &(*pool_)[slot_];
      if (entry_->gone) ++*this;
    }

    Value& operator*() const { return *entry_; }
    Value* operator->() const { return entry_; }
    Cursor& operator++() {
      while (++slot_ < end_) {
        entry_ = slot_ % kChunkSize != 0 ? entry_ + 1 : &(*pool_)[slot_];
        if (!entry_->gone) break;
      }
      return *this;
    }
    Cursor operator++(int) { return std::exchange(*this, ++Cursor(*this)); }
    bool operator==(const Cursor& other) const { return slot_ == other.slot_; }

   private:
    Owner* pool_ = nullptr;
    Value* entry_ = nullptr;
    size_t slot_ = 0;
    size_t end_ = 0;
  };

  Pool() = default;
  ~Pool() = default;
  Pool(const Pool& other) { *this = other; }
  Pool(Pool&& other) noexcept { *this = std::move(other); }

  // Reuses this pool's memory, and copies only the slots in use.
  Pool& operator=(const Pool& other) {
    if (this == &other) return *this;
    Reserve(other.slots_);
    for (size_t first = 0; first < other.slots_; first += kChunkSize) {
      std::copy_n(&other[first], std::min(kChunkSize, other.slots_ - first), &(*this)[first]);
    }
    slots_ = other.slots_;
    gone_ = other.gone_;
    return *this;
  }
  Pool& operator=(Pool&& other) noexcept {
    chunks_.swap(other.chunks_);
    slots_ = std::exchange(other.slots_, 0);
    gone_ = std::exchange(other.gone_, 0);
    return *this;
  }

  auto begin() { return Cursor<Pool, Entry>(this, 0); }
  auto end() { return Cursor<Pool, Entry>(this, slots_); }
  auto begin() const { return Cursor<const Pool, const Entry>(this, 0); }
  auto end() const { return Cursor<const Pool, const Entry>(this, slots_); }

  size_t size() const { return slots_ - gone_; }
  bool empty() const { return size() == 0; }

  // Slots include entries that are gone but not yet swept.
  size_t slots() const { return slots_; }
  Entry& operator[](size_t slot) { return (*chunks_[slot / kChunkSize])[slot % kChunkSize]; }
  const Entry& operator[](size_t slot) const {
    return (*chunks_[slot / kChunkSize])[slot % kChunkSize];
  }

  Entry& Add(const Entry& entry) {
    Reserve(slots_ + 1);
    Entry& added = (*this)[slots_++] = entry;
    added.gone = false;
    return added;
  }

  void Remove(Entry& entry) {
    if (!std::exchange(entry.gone, true)) ++gone_;
  }

  void Reserve(size_t slots) {
    while (chunks_.size() * kChunkSize < slots) chunks_.push_back(std::make_unique<Chunk>());
  }

  // Closes the gaps, keeping the order. Every reference into the pool is then stale.
  void Sweep() {
    if (gone_ == 0) return;
    size_t kept = 0;
    for (const Entry& entry : *this) (*this)[kept++] = entry;
    slots_ = kept;
    gone_ = 0;
  }

  bool operator==(const Pool& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  static constexpr size_t kChunkSize = 32;
  using Chunk = std::array<Entry, kChunkSize>;

  std::vector<std::unique_ptr<Chunk>> chunks_;
  size_t slots_ = 0;
  size_t gone_ = 0;
};

}  // namespace yendor
