#include "capi/episodes.h"

#include "lab/script_command.h"
#include "turn/scenario_start.h"
#include "world/hero.h"

namespace yendor::capi {
namespace {

std::vector<Game> NeedStarts(const yd_batch_config& config) {
  if (config.start_count == 0) return {};
  std::vector<Game> starts;
  for (const yd_game* start : std::span(&Need(config.starts, "starts"), config.start_count)) {
    Game& state = starts.emplace_back(NeedSound(start).state);
    if (state.over() || state.schedule.question.topic == Topic::kBones) {
      Refuse(YD_REJECTED, "a start must not be over, or waiting for bones");
    }
    state.wants_bones = false;
  }
  return starts;
}

}  // namespace

Task::Task(const yd_rules& rules, const yd_batch_config& config)
    : rules_(config.scenario != nullptr ? config.scenario->rules : rules),
      hero_(NeedStart(*rules_.ruleset->content, config.hero)),
      starts_(NeedStarts(config)),
      step_limit_(config.step_limit) {
  hero_.wants_bones = false;
  if (config.scenario == nullptr) return;
  scenario_ = config.scenario->scenario;
  const std::unique_ptr<yd_game> sample = Adopt(rules_, {});
  Begin(scenario_->seed, *sample);
  query::Tags tags;
  tags.Collect(sample->state);
  claims_ = NeedGood(CatchBadInput(
      [&] { return lab::Claims(*scenario_, query::Vocabulary{*rules_.ruleset->content, tags}); }));
}

void Task::Begin(uint64_t seed, yd_game& game) const {
  if (!starts_.empty()) {
    game.state = starts_[seed % starts_.size()];
    Reseed(game.state, seed);
  } else if (scenario_) {
    ScenarioOverrides overrides = rules_.given;
    overrides.seed = seed;
    game.state = NeedGood(StartScenario(*scenario_, overrides, rules_.ruleset->content,
                                        /*wants_bones=*/false, game.log));
  } else {
    Start start = hero_;
    start.seed = seed;
    game.state = NewGame(rules_.ruleset, start, game.log);
  }
  Renew(game);
}

Episode::Episode(const Task& task, uint64_t seed) : task_(task), game_(Adopt(task.rules(), {})) {
  Reset(seed);
}

void Episode::Reset(uint64_t seed) {
  task_.Begin(seed, *game_);
  outcome_ = {.seed = seed};
  presses_ = 0;
  fired_.Clear();
}

void Episode::Step(Button button) {
  if (outcome_.ending != YD_ENDING_NONE) return ResetToNext();
  const Game& state = game_->state;
  const int score = ScoreOf(state);
  const uint64_t edition = game_->edition;
  outcome_.rejected = Press(*game_, button, nullptr) == YD_REJECTED ? 1 : 0;
  ++presses_;
  if (task_.has_goal() && game_->edition != edition) fired_.Add(game_->log);

  outcome_.status = static_cast<uint8_t>(state.status);
  outcome_.ending = Ending();
  if (!task_.has_goal()) {
    outcome_.reward = ScoreOf(state) - score;
  } else if (outcome_.ending == YD_ENDING_GOAL || outcome_.ending == YD_ENDING_GAME_OVER) {
    outcome_.reward = outcome_.ending == YD_ENDING_GOAL ? 1 : -1;
  }
}

uint8_t Episode::Ending() const {
  if (task_.has_goal() && task_.MeetsGoal(game_->state, fired_)) return YD_ENDING_GOAL;
  if (game_->state.over()) return YD_ENDING_GAME_OVER;
  const bool out_of_steps = task_.step_limit() != 0 && presses_ >= task_.step_limit();
  return out_of_steps ? YD_ENDING_STEP_LIMIT : YD_ENDING_NONE;
}

}  // namespace yendor::capi
