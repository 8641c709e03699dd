// A value that is made when it is first needed, once, whichever thread asks.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace yendor {

// Copies share the value. Its type may be incomplete wherever Get is not called.
template <class Value>
class Lazy {
 public:
  // If `make` throws, the next call tries again.
  template <class Make>
  const Value& Get(Make make) const {
    if (const Value* made = cell_->ready.load(std::memory_order_acquire)) return *made;
    const std::scoped_lock lock(cell_->making);
    if (cell_->value == nullptr) cell_->value = std::make_shared<const Value>(make());
    cell_->ready.store(cell_->value.get(), std::memory_order_release);
    return *cell_->value;
  }

 private:
  struct Cell {
    std::atomic<const Value*> ready = nullptr;
    std::mutex making;
    std::shared_ptr<const Value> value;
  };

  std::shared_ptr<Cell> cell_ = std::make_shared<Cell>();
};

}  // namespace yendor
