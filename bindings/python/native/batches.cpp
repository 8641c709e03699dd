#include <cstring>

#include "native.h"

namespace yendor::binding {
namespace {

using nb::literals::operator""_a;
using BatchHandle = Handle<yd_batch, yd_batch_free>;

// An outcome in Gymnasium's terms, and NLE's.
double RewardOf(const yd_outcome& outcome) { return outcome.reward; }
bool IsTerminal(const yd_outcome& outcome) {
  return outcome.ending == YD_ENDING_GAME_OVER || outcome.ending == YD_ENDING_GOAL;
}
bool IsTruncated(const yd_outcome& outcome) { return outcome.ending == YD_ENDING_STEP_LIMIT; }
int64_t EndStatusOf(const yd_outcome& outcome) {
  return IsTruncated(outcome) ? -1 : outcome.ending;
}
bool HasAscended(const yd_outcome& outcome) { return outcome.status == YD_GAME_ASCENDED; }
bool WasRejected(const yd_outcome& outcome) { return outcome.rejected != 0; }
uint64_t SeedOf(const yd_outcome& outcome) { return outcome.seed; }

// Makes an array with one of those for each game. NumPy's own operations would cost more than the
// steps of a small batch do.
template <auto kRead>
class Column {
 public:
  Column(size_t rows, const char* type) : blank_({static_cast<Py_ssize_t>(rows)}, type) {}

  nb::object Of(const std::vector<yd_outcome>& outcomes) const {
    auto [array, memory] = blank_.Make();
    std::ranges::transform(outcomes, static_cast<decltype(kRead({}))*>(memory), kRead);
    return array;
  }

 private:
  Blank blank_;
};

class Batch {
 public:
  Batch(const Rules& rules, ArrayMaker maker, uint32_t threads, uint32_t step_limit,
        const Scenario* scenario, const std::vector<const Game*>& games, std::string_view role,
        std::string_view alignment)
      : maker_(std::move(maker)) {
    if (maker_.rows() < 1 || maker_.rows() > UINT32_MAX)
      throw nb::value_error("a batch needs a game");
    std::vector<const yd_game*> starts;
    starts.reserve(games.size());
    for (const Game* game : games) starts.push_back(game != nullptr ? game->get() : nullptr);
    const yd_game_config hero{
        .size = sizeof hero, .role = TextOf(role), .alignment = TextOf(alignment)};
    const yd_batch_config config{.size = sizeof config,
                                 .games = static_cast<uint32_t>(maker_.rows()),
                                 .threads = threads,
                                 .step_limit = step_limit,
                                 .starts = starts.data(),
                                 .start_count = starts.size(),
                                 .scenario = scenario != nullptr ? scenario->get() : nullptr,
                                 .hero = &hero};
    handle_ = BatchHandle::Make(yd_batch_new, rules.get(), &config);
  }

  nb::tuple Reset(const std::optional<std::vector<uint64_t>>& seeds) {
    if (seeds && seeds->size() != maker_.rows())
      throw nb::value_error("give one seed for each game");
    return WithoutGil(yd_batch_reset, seeds ? seeds->data() : nullptr);
  }

  nb::tuple Step(const nb::bytes& given) {
    std::vector<int64_t> buttons(maker_.rows());
    if (given.size() != buttons.size() * sizeof(int64_t)) {
      throw nb::value_error("give one action for each game");
    }
    std::memcpy(buttons.data(), given.c_str(), given.size());
    return WithoutGil(yd_batch_step, buttons.data());
  }

  // It keeps the GIL, since handing that over takes far longer than one step does.
  nb::tuple StepOne(nb::handle number) {
    if (maker_.rows() != 1) throw nb::value_error("give one action for each game");
    const int64_t button = ButtonOf(number);
    auto [made, arrays] = maker_.Make();
    yd_outcome outcome{};
    Call(yd_batch_step, Idle(), &button, &arrays, &outcome);
    return nb::make_tuple(made, RewardOf(outcome), IsTerminal(outcome), IsTruncated(outcome),
                          EndStatusOf(outcome), HasAscended(outcome), WasRejected(outcome));
  }

  nb::dict Arrays(const ArrayMaker& maker) {
    if (maker.rows() != maker_.rows()) throw nb::value_error("give one row for each game");
    auto [made, arrays] = maker.Make();
    Call(yd_batch_arrays, Idle(), &arrays);
    return made;
  }

  Game CloneGame(size_t index) { return Game::Make(yd_batch_clone_game, Idle(), index); }

  // A step that another thread has begun finishes first.
  void Close() {
    closing_ = true;
    if (!busy_) handle_.Close();
  }

 private:
  yd_batch* Idle() const {
    if (busy_) throw Failure(YD_REJECTED, "another thread is stepping these games");
    return handle_.get();
  }

  template <class Function, class Input>
  nb::tuple WithoutGil(Function function, const Input* input) {
    auto [made, arrays] = maker_.Make();
    std::vector<yd_outcome> outcomes(maker_.rows());
    yd_error error;
    yd_batch* batch = Idle();
    busy_ = true;
    PyThreadState* thread = PyEval_SaveThread();
    const yd_status status = function(batch, input, &arrays, outcomes.data(), &error);
    PyEval_RestoreThread(thread);
    busy_ = false;
    if (closing_) handle_.Close();
    Check(status, error);
    return nb::make_tuple(made, rewards_.Of(outcomes), terminated_.Of(outcomes),
                          truncated_.Of(outcomes), end_statuses_.Of(outcomes),
                          ascended_.Of(outcomes), rejected_.Of(outcomes), seeds_.Of(outcomes));
  }

  ArrayMaker maker_;
  Column<RewardOf> rewards_{maker_.rows(), "float64"};
  Column<IsTerminal> terminated_{maker_.rows(), "bool"};
  Column<IsTruncated> truncated_{maker_.rows(), "bool"};
  Column<EndStatusOf> end_statuses_{maker_.rows(), "int64"};
  Column<HasAscended> ascended_{maker_.rows(), "bool"};
  Column<WasRejected> rejected_{maker_.rows(), "bool"};
  Column<SeedOf> seeds_{maker_.rows(), "uint64"};
  BatchHandle handle_;
  // The GIL guards these two.
  bool busy_ = false;
  bool closing_ = false;
};

}  // namespace

void BindBatches(nb::module_& module) {
  nb::class_<ArrayMaker>(module, "ArrayMaker")
      .def(nb::init<const std::vector<std::string>&, std::optional<size_t>>(), "keys"_a,
           "rows"_a.none());
  nb::class_<Batch>(module, "Batch")
      .def(nb::init<const Rules&, ArrayMaker, uint32_t, uint32_t, const Scenario*,
                    const std::vector<const Game*>&, std::string_view, std::string_view>(),
           "rules"_a, "maker"_a, "threads"_a, "step_limit"_a, "scenario"_a.none(), "starts"_a,
           "role"_a, "alignment"_a)
      .def("reset", &Batch::Reset, "seeds"_a.none())
      .def("step", &Batch::Step)
      .def("step_one", &Batch::StepOne)
      .def("arrays", &Batch::Arrays)
      .def("clone_game", &Batch::CloneGame)
      .def("close", &Batch::Close);
}

}  // namespace yendor::binding
