// Times one suite of suites.h, and prints one line of JSON. compare.py sets it beside NLE.
//   bench_engine SUITE SECONDS [RECORDING...]   so many seconds for each job; with 0, one round
//   bench_engine signature RULESET
#include <algorithm>
#include <chrono>
#include <iostream>
#include <span>
#include <utility>

#include "bench/suites.h"
#include "bench/timing.h"

namespace yendor::bench {

struct Account {
  const Job* job = nullptr;
  Tally done;
  double seconds = 0;
  std::chrono::duration<double> wall{};
};

// instructions.py has callgrind count what runs inside a function of this name.
[[gnu::noinline]] void PlayRound(Account& account) {
  const auto start = std::chrono::steady_clock::now();
  account.seconds += SecondsOnce([&] {
    const Tally tally = account.job->round();
    account.done.units += tally.units;
    account.done.turns += tally.turns;
  });
  account.wall += std::chrono::steady_clock::now() - start;
}

namespace {

// The job that has had the least time goes next.
std::vector<Account> TimeInTurns(const std::vector<Job>& jobs, double seconds) {
  std::vector<Account> accounts;
  for (const Job& job : jobs) PlayRound(accounts.emplace_back(Account{.job = &job}));
  while (true) {
    Account& next = *std::ranges::min_element(accounts, {}, &Account::seconds);
    if (next.seconds >= seconds) return accounts;
    PlayRound(next);
  }
}

void Report(Suite suite, double seconds) {
  // For profiling one job alone.
  if (const char* only = std::getenv("YENDOR_JOB")) {
    std::erase_if(suite.jobs, [only](const Job& job) { return job.name != only; });
  }
  if (suite.jobs.empty()) throw std::runtime_error("the suite has no such job");
  const char* comma = "";
  std::cout << R"({"jobs": {)";
  for (const Account& account : TimeInTurns(suite.jobs, seconds)) {
    std::cout << std::exchange(comma, ", ") << '"' << account.job->name << R"(": {"units": )"
              << account.done.units << R"(, "turns": )" << account.done.turns << R"(, "seconds": )"
              << account.seconds << R"(, "wall": )" << account.wall.count() << '}';
  }
  comma = "";
  std::cout << R"(}, "sizes": {)";
  for (const auto& [name, bytes] : suite.sizes) {
    std::cout << std::exchange(comma, ", ") << '"' << name << R"(": )" << bytes;
  }
  std::cout << "}}\n";
}

Suite SuiteNamed(const std::string& name, const std::vector<std::string>& recordings) {
  if (name == "walks") return Walks();
  if (name == "overheads") return Overheads();
  if (name == "multitude") return Multitude();
  if (name == "one_thread") return Batch(1);
  if (name == "two_threads") return Batch(2);
  if (name == "ages") return Ages();
  if (name == "places") return Places(recordings);
  if (name == "depths") return Depths(recordings);
  throw std::runtime_error("there is no suite " + name);
}

void Run(std::span<char*> words) {
  if (words.size() < 2)
    throw std::runtime_error("usage: bench_engine SUITE SECONDS [RECORDING...]");
  const std::string name = words[0];
  if (name == "signature") {
    std::cout << SignatureOfArrays(words[1]) << '\n';
  } else {
    Report(SuiteNamed(name, {words.begin() + 2, words.end()}), std::stod(words[1]));
  }
}

}  // namespace
}  // namespace yendor::bench

int main(int count, char** arguments) {
  try {
    yendor::bench::Run({arguments + 1, arguments + count});
  } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
