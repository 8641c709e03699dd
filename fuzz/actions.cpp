// The bytes choose a start, its options, and then one move after another. Every step is audited,
// and an exception is a crash.

#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <string>
#include <vector>

#include "audit/audit.h"
#include "starts.h"
#include "store/save_file.h"
#include "turn/prompts.h"
#include "turn/scenario_start.h"
#include "turn/step.h"
#include "view/wording.h"

namespace yendor::fuzz {
namespace {

constexpr int kMostMoves = 400;

enum class Move : uint8_t { kLegal, kCounted, kAgain, kArbitrary, kAnswer, kReload, kSkewDice };

// Mostly legal actions, since only those reach deep states.
constexpr std::array kMoves{Move::kLegal,     Move::kLegal,  Move::kLegal,  Move::kLegal,
                            Move::kLegal,     Move::kLegal,  Move::kLegal,  Move::kLegal,
                            Move::kLegal,     Move::kAgain,  Move::kAgain,  Move::kCounted,
                            Move::kArbitrary, Move::kAnswer, Move::kReload, Move::kSkewDice};

class Player {
 public:
  explicit Player(FuzzedDataProvider& bytes) : bytes_(bytes) {}

  void Play() {
    if (!Begin()) return;
    for (int move = 0; move < kMostMoves && !game_.over() && bytes_.remaining_bytes() > 0; ++move) {
      game_.schedule.question.topic == Topic::kBones ? AnswerForBones() : Make(Pick(kMoves));
    }
    Reload();
    Attempt({.verb = Verb::kWait});
  }

 private:
  template <class List>
  const typename List::value_type& Pick(const List& list) {
    return list[bytes_.ConsumeIntegralInRange<size_t>(0, list.size() - 1)];
  }

  // fuzz_seeds writes the first two choices.
  bool Begin() {
    const Scenario& scenario = Pick(Starts());
    const auto scripted_steps = bytes_.ConsumeIntegral<uint8_t>();
    ScenarioOverrides overrides{.seed = scenario.seed + bytes_.ConsumeIntegral<uint8_t>()};
    const auto flipped = bytes_.ConsumeIntegral<uint32_t>();
    for (const Option option : AllOf<Option>()) {
      if (((flipped >> IndexOf(option) % 32) & 1U) != 0)
        overrides.options[option] = Preset::kNethack;
    }
    auto game = StartScenario(scenario, overrides, BuiltInContent(), bytes_.ConsumeBool(), log_);
    if (!game.ok()) return false;  // This seed's layout may lack the level.
    game_ = *std::move(game);
    Require(AuditState(game_));
    PlayScript(scenario, scripted_steps, game_, log_,
               [this](const Game& before, const Input& /*input*/) { Judge(before); });
    return true;
  }

  void Make(Move move) {
    switch (move) {
      case Move::kLegal:
        if (!Attempt(PickLegal())) Crash("audit.refusal: a legal action was rejected");
        return;
      case Move::kCounted: {
        Action action = PickLegal();
        action.count = bytes_.ConsumeIntegral<int32_t>() >> bytes_.ConsumeIntegralInRange(0, 31);
        Attempt(action);
        return;
      }
      case Move::kAgain:
        for (int times = bytes_.ConsumeIntegralInRange(1, 32); times > 0; --times) Attempt(latest_);
        return;
      case Move::kArbitrary:
        Attempt(
            {.verb = static_cast<Verb>(bytes_.ConsumeIntegralInRange<size_t>(0, kCountOf<Verb>)),
             .object = bytes_.ConsumeIntegral<uint16_t>(),
             .target = bytes_.ConsumeIntegral<uint16_t>()});
        return;
      case Move::kAnswer:
        Attempt(
            {.verb = Verb::kAnswer, .text = bytes_.ConsumeRandomLengthString(2 * kLongestText)});
        return;
      case Move::kReload:
        Reload();
        return;
      case Move::kSkewDice:
        trace_.extreme_percent = bytes_.ConsumeIntegralInRange(0, 100);
        return;
    }
  }

  // The verb comes first, or those with many forms, such as throwing, would crowd out the rest.
  Action PickLegal() {
    std::vector<Action> actions;
    ListLegalActions(game_, actions);
    std::vector<Verb> verbs;
    for (const Action& action : actions) {
      if (action.verb == Verb::kQuit) continue;
      if (verbs.empty() || verbs.back() != action.verb) verbs.push_back(action.verb);
    }
    if (verbs.empty()) Crash("audit.ends: there is nothing to do but quit");
    const Verb verb = Pick(verbs);
    std::erase_if(actions, [verb](const Action& action) { return action.verb != verb; });
    latest_ = Pick(actions);
    return latest_;
  }

  bool Attempt(const Action& action) {
    const Game before = game_;
    if (Step(game_, action, log_, &trace_) == nullptr) {
      Judge(before);
      return true;
    }
    if (HashGame(game_) != HashGame(before)) Crash("audit.refusal: a rejection changed the game");
    return false;
  }

  // Any record may turn up under any key.
  void AnswerForBones() {
    Bones record = Pick(SampleBones());
    record.key = WantedBonesKey(game_);
    const Game before = game_;
    if (SupplyBones(game_, bytes_.ConsumeBool() ? &record : nullptr, log_, &trace_) != nullptr) {
      Crash("audit.refusal: an answer for bones was rejected");
    }
    Judge(before);
  }

  void Reload() {
    auto loaded = ReadSave(BuiltInContent(), WriteSave(game_));
    if (!loaded.ok()) Crash("audit.save: " + loaded.status().ToString());
    if (HashGame(*loaded) != HashGame(game_)) Crash("audit.save: reloading changed the game");
    game_ = *std::move(loaded);
  }

  void Judge(const Game& before) {
    Require(AuditStep(before, log_, game_));
    for (const view::Viewpoint viewpoint : AllOf<view::Viewpoint>()) {
      view::WriteMessage(words_, game_, log_, viewpoint);
    }
  }

  void Require(const std::optional<Violation>& violation) const {
    if (!violation) return;
    std::string cause = violation->audit + (": " + violation->detail) + "\nafter these events:";
    for (const Event& event : log_.events) {
      cause += std::string("\n  ") + event.rule->id + " " + event.message->key;
    }
    Crash(cause);
  }

  FuzzedDataProvider& bytes_;
  Game game_;
  EventLog log_;
  Trace trace_;
  Action latest_;
  std::string words_;
};

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider bytes(data, size);
  yendor::fuzz::Player(bytes).Play();
  return 0;
}
