#include "capi/crew.h"

namespace yendor::capi {

Crew::Crew(size_t size) {
  for (size_t member = 1; member < size; ++member) {
    threads_.emplace_back([this, member](const std::stop_token& stop) { Serve(stop, member); });
  }
}

void Crew::Run(const Job& job) {
  if (threads_.empty()) return job(0);
  std::unique_lock lock(mutex_);
  job_ = &job;
  ++jobs_;
  working_ = threads_.size();
  lock.unlock();
  started_.notify_all();
  job(0);
  lock.lock();
  finished_.wait(lock, [this] { return working_ == 0; });
}

void Crew::Serve(const std::stop_token& stop, size_t member) {
  std::unique_lock lock(mutex_);
  for (uint64_t done = 0; started_.wait(lock, stop, [&] { return jobs_ > done; }); ++done) {
    lock.unlock();
    (*job_)(member);
    lock.lock();
    if (--working_ == 0) finished_.notify_one();
  }
}

}  // namespace yendor::capi
