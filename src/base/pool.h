// The list that holds monsters and items.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <type_traits>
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

    // The end.
    Cursor() = default;
    explicit Cursor(Owner* pool) : pool_(pool), end_slot_(pool->slots_) {
      if (EnterChunk() && entry_->gone) ++*this;
    }

    Value& operator*() const { return *entry_; }
    Value* operator->() const { return entry_; }
    Cursor& operator++() {
      ++entry_;
      while ((entry_ != chunk_end_ || EnterChunk()) && entry_->gone) ++entry_;
      return *this;
    }
    Cursor operator++(int) { return std::exchange(*this, ++Cursor(*this)); }
    bool operator==(const Cursor& other) const { return entry_ == other.entry_; }

   private:
    // False if there are no more.
    bool EnterChunk() {
      if (next_slot_ >= end_slot_) {
        entry_ = nullptr;
        return false;
      }
      entry_ = &(*pool_)[next_slot_];
      chunk_end_ = entry_ + std::min(kChunkSize, end_slot_ - next_slot_);
      next_slot_ += kChunkSize;
      return true;
    }

    Owner* pool_ = nullptr;
    Value* entry_ = nullptr;
    Value* chunk_end_ = nullptr;
    size_t next_slot_ = 0;
    size_t end_slot_ = 0;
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

  auto begin() { return Cursor<Pool, Entry>(this); }
  auto end() { return Cursor<Pool, Entry>(); }
  auto begin() const { return Cursor<const Pool, const Entry>(this); }
  auto end() const { return Cursor<const Pool, const Entry>(); }

  size_t size() const { return slots_ - gone_; }
  bool empty() const { return size() == 0; }

  // Slots include entries that are gone but not yet swept.
  size_t slots() const { return slots_; }
  Entry& operator[](size_t slot) { return chunks_[slot / kChunkSize].get()[slot % kChunkSize]; }
  const Entry& operator[](size_t slot) const {
    return chunks_[slot / kChunkSize].get()[slot % kChunkSize];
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
    while (chunks_.size() * kChunkSize < slots) {
      Chunk chunk(std::allocator<Entry>().allocate(kChunkSize));
      chunks_.push_back(std::move(chunk));
    }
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
  struct Release {
    void operator()(Entry* first) const { std::allocator<Entry>().deallocate(first, kChunkSize); }
  };
  // Bare memory, since filling it with blank entries would be much of the cost of a clone.
  using Chunk = std::unique_ptr<Entry, Release>;
  static_assert(std::is_trivially_copyable_v<Entry>);

  std::vector<Chunk> chunks_;
  size_t slots_ = 0;
  size_t gone_ = 0;
};

}  // namespace yendor
