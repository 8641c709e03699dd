// Many games stepped at once.
#include <exception>

#include "capi/arrays.h"
#include "capi/crew.h"
#include "capi/episodes.h"
#include "capi/warming.h"

struct yd_batch {
  yd_batch(const yd_rules& rules, const yd_batch_config& config)
      : task(rules, config),
        crew(std::clamp(config.threads, 1U, config.games)),
        failures(crew.size()) {
    episodes.reserve(config.games);
    for (uint64_t seed = 0; seed < config.games; ++seed) episodes.emplace_back(task, seed);
  }

  yendor::capi::Task task;
  std::vector<yendor::capi::Episode> episodes;
  yendor::capi::Crew crew;
  std::vector<std::exception_ptr> failures;  // The first of each member of the crew.
  bool poisoned = false;
};

namespace yendor::capi {
namespace {

constexpr uint32_t kMostGames = 1'000'000;
constexpr uint32_t kMostThreads = 1024;

// Each game belongs to one thread and depends on no other, so their number changes no result.
template <class Work>
void ForEachEpisode(yd_batch& batch, Work work) {
  const auto share = [&](size_t member) {
    const size_t games = batch.episodes.size();
    const size_t end = games * (member + 1) / batch.crew.size();
    try {
      for (size_t row = games * member / batch.crew.size(); row < end; ++row) {
        if (row + 1 < end && games > kGamesInCache) Warm(batch.episodes[row + 1].game());
        work(batch.episodes[row], row);
      }
    } catch (const std::exception&) {
      batch.failures[member] = std::current_exception();
    }
  };
  batch.crew.Run(std::cref(share));
  const auto failed =
      std::ranges::find_if(batch.failures, [](auto& one) { return one != nullptr; });
  batch.poisoned = failed != batch.failures.end();
  if (!batch.poisoned) return;
  const std::exception_ptr first = std::move(*failed);
  std::ranges::fill(batch.failures, nullptr);
  std::rethrow_exception(first);
}

template <class Work>
yd_status MoveOn(yd_batch& batch, const yd_arrays* arrays, yd_outcome* outcomes, Work work) {
  const yd_arrays wanted = arrays != nullptr ? NeedSized(arrays, "arrays") : yd_arrays{};
  ForEachEpisode(batch, [&](Episode& episode, size_t row) {
    work(episode, row);
    if (arrays != nullptr) FillArrays(episode.game(), wanted, row);
    if (outcomes != nullptr) outcomes[row] = episode.outcome();
  });
  return YD_OK;
}

template <class Batch>
Batch& NeedSoundBatch(Batch* batch) {
  if (Need(batch, "batch").poisoned) [[unlikely]] {
    Refuse(YD_POISONED, "a game of the batch failed; reset the batch with seeds, or free it");
  }
  return *batch;
}

}  // namespace

extern "C" {

yd_status yd_batch_new(const yd_rules* rules, const yd_batch_config* config, yd_batch** batch,
                       yd_error* error) {
  return Guard(error, [&] {
    Need(batch, "batch");
    yd_batch_config wanted = ConfigOrDefault(config);
    if (wanted.games > kMostGames)
      Refuse(YD_INVALID_ARGUMENT, "a batch has at most 1,000,000 games");
    if (wanted.threads > kMostThreads)
      Refuse(YD_INVALID_ARGUMENT, "a batch has at most 1024 threads");
    wanted.games = std::max(wanted.games, 1U);
    *batch = new yd_batch(RulesOrDefault(rules), wanted);
    return YD_OK;
  });
}

void yd_batch_free(yd_batch* batch) { delete batch; }

yd_status yd_batch_reset(yd_batch* batch, const uint64_t* seeds, const yd_arrays* arrays,
                         yd_outcome* outcomes, yd_error* error) {
  return Guard(error, [&] {
    return MoveOn(seeds != nullptr ? Need(batch, "batch") : NeedSoundBatch(batch), arrays, outcomes,
                  [&](Episode& episode, size_t row) {
                    seeds != nullptr ? episode.Reset(seeds[row]) : episode.ResetToNext();
                  });
  });
}

yd_status yd_batch_step(yd_batch* batch, const int64_t* buttons, const yd_arrays* arrays,
                        yd_outcome* outcomes, yd_error* error) {
  return Guard(error, [&] {
    const size_t games = NeedSoundBatch(batch).episodes.size();
    std::ranges::for_each(std::span(&Need(buttons, "buttons"), games), NeedButton);
    return MoveOn(*batch, arrays, outcomes,
                  [&](Episode& episode, size_t row) { episode.Step(NeedButton(buttons[row])); });
  });
}

yd_status yd_batch_arrays(yd_batch* batch, const yd_arrays* arrays, yd_error* error) {
  return Guard(error, [&] {
    return MoveOn(NeedSoundBatch(batch), &Need(arrays, "arrays"), nullptr, [](Episode&, size_t) {});
  });
}

yd_status yd_batch_clone_game(const yd_batch* batch, size_t index, yd_game** clone,
                              yd_error* error) {
  return Guard(error, [&] {
    NeedIndex(index, NeedSoundBatch(batch).episodes.size());
    return yd_game_clone(&batch->episodes[index].game(), 0, clone, error);
  });
}

}  // extern "C"
}  // namespace yendor::capi
