// Arguments for the C API, as a careless host might pass them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "support/choices.h"
#include "yendor/yendor.h"

namespace yendor::fuzz {

// Everything handed out is a heap block of exactly the size claimed, so ASan sees any overrun. It
// lasts until Forget.
class Caller {
 public:
  explicit Caller(Choices& choices) : choices_(choices) {}

  bool Slips() { return choices_.OneIn(kSlipOdds); }
  void Forget() { blocks_.clear(); }

  // Zeroed, or sometimes null.
  template <class Value>
  Value* Out(size_t count = 1) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a handle comes out through a pointer.
    return Slips() ? nullptr : static_cast<Value*>(Allocate(count * sizeof(Value)));
  }

  // A copy with its `size` set. Sometimes it is null, or longer or shorter than the library's.
  template <class Struct>
  Struct* Sized(Struct value = {}) {
    if (Slips()) return nullptr;
    value.size = Slips() ? choices_.Below(2 * sizeof value) : sizeof value;
    const size_t size = std::max<size_t>(value.size, sizeof value.size);
    void* block = Allocate(size);
    std::memcpy(block, &value, std::min(size, sizeof value));
    return static_cast<Struct*>(block);
  }

  // Sometimes cut short, changed, or null with a length.
  yd_text Text(std::string_view text) {
    if (Slips()) text = text.substr(0, choices_.Below(text.size() + 1));
    char* copy = Out<char>(text.size());
    if (copy != nullptr) text.copy(copy, text.size());
    if (copy != nullptr && !text.empty() && Slips()) copy[choices_.Below(text.size())] ^= 1;
    return {copy, text.size()};
  }

  yd_buffer* Buffer() {
    auto* buffer = Out<yd_buffer>();
    const size_t capacity = choices_.OneIn(4) ? choices_.Below(32) : kRoomyBuffer;
    if (buffer != nullptr) *buffer = {Out<char>(capacity), capacity, 0};
    return buffer;
  }

  // Usually below the bound, unless nothing is.
  int32_t Index(size_t bound) {
    return static_cast<int32_t>(bound == 0 || Slips() ? choices_.Number() : choices_.Below(bound));
  }

 private:
  static constexpr size_t kSlipOdds = 24;
  static constexpr size_t kRoomyBuffer = 16'384;

  void* Allocate(size_t size) { return blocks_.emplace_back(new std::byte[size]()).get(); }

  Choices& choices_;
  std::vector<std::unique_ptr<std::byte[]>> blocks_;  // NOLINT(modernize-avoid-c-arrays)
};

// A few handles of one type, any of which may be null.
template <class Handle, void (*kFree)(Handle*)>
class Handles {
 public:
  explicit Handles(Choices& choices) : choices_(choices) {}
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    for (Handle* handle : handles_) kFree(handle);
  }

  // Usually the newest.
  Handle* Pick() { return choices_.OneIn(6) ? choices_.Pick(handles_) : handles_.front(); }

  // Keeps whatever `make` puts in its argument, and frees the oldest to make room.
  template <class Maker>
  void Make(Caller& caller, Maker make) {
    Handle** made = caller.Out<Handle*>();
    make(made);
    if (made == nullptr || *made == nullptr) return;
    kFree(std::exchange(handles_.back(), *made));
    std::ranges::rotate(handles_, handles_.end() - 1);
  }

  void FreeOne() { kFree(std::exchange(handles_[choices_.Below(handles_.size())], nullptr)); }

 private:
  Choices& choices_;
  std::array<Handle*, 3> handles_{};
};

}  // namespace yendor::fuzz
