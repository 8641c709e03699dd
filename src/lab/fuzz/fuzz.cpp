#include "lab/fuzz/fuzz.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <utility>

#include "absl/strings/str_cat.h"
#include "lab/counterexample.h"
#include "lab/fuzz/explorer.h"
#include "lab/fuzz/shrink.h"

namespace yendor::lab {
namespace {

// A run is cut into shares of a fixed size, so that it finds the same with any number of jobs.
constexpr uint64_t kStepsPerShare = 500'000;
constexpr uint64_t kStepsBetweenReports = 20'000;
constexpr int kMostIdleStretches = 100;

void AddTo(FuzzProgress& sum, const FuzzProgress& part) {
  sum.steps += part.steps;
  sum.games += part.games;
  sum.rejections += part.rejections;
  for (const auto& [rule, count] : part.rules) sum.rules[rule] += count;
}

class Campaign {
 public:
  Campaign(const FuzzSettings& settings, std::shared_ptr<const Content> content, uint64_t seed)
      : settings_(settings),
        content_(std::move(content)),
        seed_(seed),
        end_((settings.steps + kStepsPerShare - 1) / kStepsPerShare) {}

  void Work() {
    for (uint64_t share = next_++; share < end_; share = next_++) PlayShare(share);
  }

  // Shares after a failing one do not count, however far they got.
  FuzzProgress Totals() {
    const std::scoped_lock lock(mutex_);
    FuzzProgress totals;
    for (const auto& [share, progress] : shares_) {
      if (share < end_) AddTo(totals, progress);
    }
    return totals;
  }

  const std::optional<Saga>& failure() const { return failure_; }

 private:
  void PlayShare(uint64_t share) {
    const uint64_t steps = std::min(kStepsPerShare, settings_.steps - share * kStepsPerShare);
    Explorer explorer(settings_, content_,
                      Stream::For(~seed_, Purpose::kPlay, static_cast<uint32_t>(share)));
    std::optional<Saga> failure;
    uint64_t reported = 0;
    // A scenario may allow no move at all.
    int idle = 0;
    while (explorer.steps() < steps && !failure && share < end_ && idle < kMostIdleStretches) {
      const uint64_t before = explorer.steps();
      failure = explorer.Explore(steps - before);
      idle = explorer.steps() == before ? idle + 1 : 0;
      if (explorer.steps() < reported + kStepsBetweenReports) continue;
      reported = explorer.steps();
      Report(share, explorer, std::nullopt);
    }
    Report(share, explorer, std::move(failure));
  }

  void Report(uint64_t share, const Explorer& explorer, std::optional<Saga> failure) {
    const std::scoped_lock lock(mutex_);
    shares_[share] = explorer.Totals();
    if (!failure || share >= end_) return;
    end_ = share + 1;
    failure_ = std::move(failure);
  }

  const FuzzSettings& settings_;
  std::shared_ptr<const Content> content_;
  uint64_t seed_;
  std::atomic<uint64_t> next_ = 0;
  std::atomic<uint64_t> end_;
  std::mutex mutex_;
  std::map<uint64_t, FuzzProgress> shares_;
  std::optional<Saga> failure_;
};

void Conduct(Campaign& campaign, const FuzzSettings& settings) {
  constexpr std::chrono::milliseconds kBetweenProgress(250);
  std::vector<std::future<void>> workers;
  workers.reserve(static_cast<size_t>(settings.jobs));
  for (int job = 0; job < settings.jobs; ++job) {
    workers.push_back(std::async(std::launch::async, [&campaign] { campaign.Work(); }));
  }
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(kBetweenProgress) != std::future_status::ready) {
      if (settings.on_progress) settings.on_progress(campaign.Totals());
    }
    worker.get();
  }
}

size_t LinesIn(const Saga& saga) {
  size_t count = 0;
  for (const Chapter& chapter : saga.chapters) count += chapter.lines.size();
  return count;
}

absl::StatusOr<std::string> WriteChapter(const Content& content, const Saga& saga,
                                         const Chapter& chapter) {
  const bool is_last = &chapter == &saga.chapters.back();
  Counterexample example{
      .comment = is_last ? "A counterexample from yendor fuzz:\n" + saga.breach.message
                         : "This game leaves bones for a counterexample.",
      .overrides = chapter.setup.overrides,
      .forced = chapter.setup.forced};
  for (const SagaLine& line : chapter.lines) example.script.push_back(line.text);
  std::string changes;
  for (const TwinAudit audit : AllOf<TwinAudit>()) {
    if (is_last && saga.breach.check == absl::StrCat("audit.", NameOf(audit))) {
      changes = absl::StrCat("audits = ['", NameOf(audit), "']");
    }
  }
  return WriteCounterexample(content, chapter.setup.text, example, changes);
}

absl::StatusOr<Finding> FindingOf(const Saga& found, const std::shared_ptr<const Content>& content,
                                  uint64_t shrink_steps) {
  const std::optional<Saga> shrunk = Shrink(found, content, shrink_steps);
  const Saga& saga = shrunk ? *shrunk : found;
  Finding finding{.check = saga.breach.check,
                  .message = saga.breach.message,
                  .needs_bones = saga.chapters.back().setup.wants_bones,
                  .reproduces = shrunk.has_value(),
                  .lines_found = LinesIn(found),
                  .lines = LinesIn(saga)};
  for (const Chapter& chapter : saga.chapters) {
    absl::StatusOr<std::string> text = WriteChapter(*content, saga, chapter);
    if (!text.ok()) return text.status();
    finding.scenarios.push_back(*std::move(text));
  }
  return finding;
}

// Checks a scenario before any thread relies on it.
absl::StatusOr<uint64_t> SeedOf(const ScenarioFile& file, const ScenarioOverrides& overrides,
                                const std::shared_ptr<const Content>& content) {
  const auto outset = OpenOutset({file.name, file.text, overrides}, content, {},
                                 [](const EventLog&, const Trace&) {});
  if (!outset.ok()) return outset.status();
  return overrides.seed.value_or((*outset)->referee.scenario().seed);
}

}  // namespace

absl::StatusOr<FuzzReport> Fuzz(const FuzzSettings& settings,
                                const std::shared_ptr<const Content>& content) {
  absl::StatusOr<uint64_t> seed = settings.overrides.seed.value_or(0);
  if (settings.scenario) seed = SeedOf(*settings.scenario, settings.overrides, content);
  if (!seed.ok()) return seed.status();

  Campaign campaign(settings, content, *seed);
  Conduct(campaign, settings);
  FuzzReport report{.totals = campaign.Totals()};
  if (const std::optional<Saga>& failure = campaign.failure()) {
    absl::StatusOr<Finding> finding = FindingOf(*failure, content, settings.shrink_steps);
    if (!finding.ok()) return finding.status();
    report.finding = *std::move(finding);
  }
  return report;
}

}  // namespace yendor::lab
