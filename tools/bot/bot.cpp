// The goals in order of urgency, and the watch for a game that is going nowhere.
#include "bot/bot.h"

#include <set>
#include <utility>

#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kMostStepsWithoutProgress = 8'000;

constexpr int kMostDecisionsInATurn = 12;

struct Goal {
  const char* name;
  bool (*pursue)(Mind& mind);
};

// The route has its turn when none of these has anything to do.
constexpr auto kGoals = std::to_array<Goal>({
    {"surviving", Survive},
    {"rearming", Rearm},
    {"fighting", Fight},
    {"following the guard", FollowGuard},
    {"eating", Eat},
    {"picking up", PickUp},
    {"collecting spoils", CollectSpoils},
    {"equipping", Equip},
    {"stowing", Stow},
    {"tidying", Tidy},
    {"recovering", Recover},
    {"praying off a curse", PrayOffCurse},
    {"consulting an altar", ConsultAltar},
    {"experimenting", Experiment},
    {"wishing", WishForTools},
});

std::string Whereabouts(const Mind& mind) {
  return std::string(mind.lore.BranchName(mind.branch())) + " " +
         std::to_string(mind.senses.level().depth);
}

class Player {
 public:
  Player(Mind& mind, const Host& host) : mind_(mind), host_(host) {}

  void Decide() {
    stage_ = &CurrentStage(mind_);
    mind_.hurries = stage_->hurried && mind_.assisted();
    WatchProgress();
    const auto* const goal =
        std::ranges::find_if(kGoals, [&](const Goal& any) { return any.pursue(mind_); });
    if (goal == kGoals.end() && !stage_->pursue(mind_)) mind_.Wait();
    BreakStandstill();
    if (host_.trace) Trace(goal == kGoals.end() ? stage_->name : goal->name);
  }

  const char* stage() const { return stage_->name; }

 private:
  // Progress is the first visit to a level in each stage.
  void WatchProgress() {
    if (milestones_.emplace(stage_, mind_.senses.level()).second) progressed_on_ = mind_.steps();
    if (mind_.steps() - progressed_on_ > kMostStepsWithoutProgress) {
      throw GivingUp("no progress in " + std::to_string(kMostStepsWithoutProgress) + " steps");
    }
  }

  // An action that is refused takes no time, so nothing would ever change.
  void BreakStandstill() {
    if (std::exchange(turn_, mind_.senses.turn()) != mind_.senses.turn()) decisions_this_turn_ = 0;
    if (++decisions_this_turn_ > kMostDecisionsInATurn) mind_.Wait();
  }

  void Trace(const char* goal) {
    const std::string line = Whereabouts(mind_) + ": " + goal;
    if (line == std::exchange(traced_, line)) return;
    host_.trace("turn " + std::to_string(mind_.senses.turn()) + ", " + line);
  }

  Mind& mind_;
  const Host& host_;
  const Stage* stage_ = nullptr;
  std::set<std::pair<const Stage*, LevelId>> milestones_;
  int progressed_on_ = 0;
  int turn_ = 0;
  int decisions_this_turn_ = 0;
  std::string traced_;
};

}  // namespace

Report Play(const Lore& lore, yd_game* game, const Host& host) {
  Mind mind(lore, game, host);
  Player player(mind, host);
  Report report;
  try {
    while (true) player.Decide();
  } catch (const GameOver&) {
    // The game itself says how it ended.
  } catch (const GivingUp& reason) {
    report.given_up =
        std::string(player.stage()) + " on " + Whereabouts(mind) + ": " + reason.what();
  } catch (const EngineFault& fault) {
    report.fault = fault.what();
  }
  report.deepest = mind.memory.deepest;
  report.lives_lent = mind.memory.lives_lent;
  return report;
}

}  // namespace yendor::bot
