// A fixed set of threads that do one job at a time, each its own share.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace yendor::capi {

class Crew {
 public:
  // It must not throw.
  using Job = std::function<void(size_t member)>;

  // The caller's thread is member 0, so a crew of one starts no thread.
  explicit Crew(size_t size);

  size_t size() const { return threads_.size() + 1; }
  // Returns when every member has done the job.
  void Run(const Job& job);

 private:
  void Serve(const std::stop_token& stop, size_t member);

  std::mutex mutex_;
  std::condition_variable_any started_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;
  uint64_t jobs_ = 0;
  size_t working_ = 0;
  std::vector<std::jthread> threads_;  // Last, so that they stop before the rest is destroyed.
};

}  // namespace yendor::capi
