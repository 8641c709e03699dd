// The suites that use yd_batch.
#include <memory>
#include <string_view>

#include "base/dice.h"
#include "bench/arrays.h"
#include "bench/suites.h"
#include "bench/timing.h"

namespace yendor::bench {
namespace {

// A batch with its arrays.
class Troop {
 public:
  Troop(const yd_rules* rules, uint32_t games, uint32_t threads)
      : arrays_(games), buttons_(games), outcomes_(games) {
    const yd_batch_config config{.size = sizeof config, .games = games, .threads = threads};
    yd_batch* batch = nullptr;
    Require(yd_batch_new(rules, &config, &batch, nullptr));
    batch_.reset(batch);
  }

  // `choose` draws a button from a Stream.
  template <class Choose>
  void Step(const yd_arrays& request, Choose choose) {
    for (int64_t& button : buttons_) button = choose(whim_);
    Require(yd_batch_step(batch_.get(), buttons_.data(), &request, outcomes_.data(), nullptr));
  }

  Arrays& arrays() { return arrays_; }
  const std::vector<yd_outcome>& outcomes() const { return outcomes_; }

 private:
  std::unique_ptr<yd_batch, decltype(&yd_batch_free)> batch_{nullptr, yd_batch_free};
  Arrays arrays_;
  std::vector<int64_t> buttons_;
  std::vector<yd_outcome> outcomes_;
  Stream whim_;
};

int AnyMove(Stream& whim) { return whim.Between(YD_DIRECTION_N, YD_DIRECTION_NW); }

int MostlyMoves(Stream& whim) {
  return whim.Between(0, 1) == 0 ? AnyMove(whim) : whim.Between(0, YD_BUTTONS - 1);
}

}  // namespace

Suite Batch(uint32_t threads) {
  constexpr int64_t kGames = 256;
  constexpr int64_t kSteps = 200;
  const auto troop = std::make_shared<Troop>(nullptr, kGames, threads);
  const auto walk = [troop] {
    const yd_arrays request = troop->arrays().Request();
    for (int step = 0; step < kSteps; ++step) troop->Step(request, AnyMove);
    return Tally{.units = kGames * kSteps};
  };
  return {{{"batch", walk}}};
}

uint64_t SignatureOfArrays(const char* ruleset) {
  constexpr size_t kGames = 32;
  constexpr int kSteps = 4000;
  const std::string_view name = ruleset;
  const yd_rules_config config{.size = sizeof config, .ruleset = {name.data(), name.size()}};
  yd_rules* rules = nullptr;
  Require(yd_rules_new(&config, &rules, nullptr));
  Troop troop(rules, kGames, 1);
  yd_rules_free(rules);

  std::vector<uint8_t> symbols(kGames * YD_ARRAY_MAP);
  std::vector<uint8_t> colors(kGames * YD_ARRAY_MAP);
  std::vector<int8_t> mask(kGames * YD_BUTTONS);
  yd_arrays request = troop.arrays().Request();
  request.chars = symbols.data();
  request.colors = colors.data();
  request.action_mask = mask.data();

  uint64_t signature = 0;
  const auto add = [&](const auto& array) {
    const std::string_view bytes(reinterpret_cast<const char*>(array.data()),
                                 array.size() * sizeof array[0]);
    signature = Stream{signature ^ std::hash<std::string_view>()(bytes)}.Next();
  };
  for (int step = 0; step < kSteps; ++step) {
    troop.Step(request, MostlyMoves);
    troop.arrays().ForEach(add);
    add(symbols);
    add(colors);
    add(mask);
    add(troop.outcomes());
  }
  return signature;
}

}  // namespace yendor::bench
