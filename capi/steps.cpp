// Everything by which a host moves a game on.
#include "audit/audit.h"
#include "capi/choice.h"
#include "capi/warming.h"
#include "content/collection.h"
#include "store/bones_file.h"
#include "turn/catalog.h"
#include "turn/prompts.h"
#include "turn/step.h"

namespace yendor::capi {
namespace {

constexpr size_t kMostForcedResults = 10'000;

yd_status ReportViolation(const Violation& violation, yd_error* error) {
  return Report(error, YD_CHECK_FAILED, std::string(violation.audit) + ": " + violation.detail);
}

yd_status FinishStep(yd_game& game, yd_error* error) {
  ++game.edition;
  game.held = {};
  game.rejection = nullptr;
  if (game.before != nullptr) {
    const std::optional<Violation> violation = AuditStep(*game.before, game.log, game.state);
    if (violation) return ReportViolation(*violation, error);
  }
  return game.state.schedule.question.topic == Topic::kBones ? YD_NEEDS_BONES : YD_OK;
}

const char* NeedRoll(const Content& content, std::string_view typed) {
  if (const Roll* roll = FindRoll(content, NormalizeName(typed))) return roll->name;
  std::vector<std::string> names;
  for (const Roll* roll : RollsOf(content)) names.emplace_back(roll->name);
  RefuseName("roll", typed, names);
}

std::vector<ForcedResult> NeedResults(const yd_forced* results, size_t count) {
  if (count > kMostForcedResults)
    Refuse(YD_INVALID_ARGUMENT, "a roll takes at most 10,000 results");
  if (count == 0) return {};
  std::vector<ForcedResult> forced;
  for (const yd_forced& result : std::span(&Need(results, "results"), count)) {
    if (result.how < YD_FORCE_PASS || result.how > YD_FORCE_NUMBER) {
      Refuse(YD_INVALID_ARGUMENT, "a forced result must be pass, fail or a number");
    }
    forced.push_back({.forcing = static_cast<Forcing>(result.how),
                      .number = result.how == YD_FORCE_NUMBER ? result.number : 0});
  }
  return forced;
}

}  // namespace

yd_status Play(yd_game& game, const Action& action, yd_error* error) {
  if (game.before != nullptr) *game.before = game.state;
  if (const Rejection rejection = Step(game.state, action, game.log)) {
    return Report(error, YD_REJECTED, rejection);
  }
  if (game.recorder != nullptr) game.recorder->Add(Input::Of(action), game.state, game.log);
  return FinishStep(game, error);
}

yd_status PlayInput(yd_game& game, const Input& input, yd_error* error) {
  if (game.before != nullptr) *game.before = game.state;
  const absl::Status applied = ApplyInput(game.state, input, game.log);
  if (!applied.ok()) return Report(error, YD_BAD_INPUT, std::string(applied.message()));
  if (game.recorder != nullptr) game.recorder->Add(input, game.state, game.log);
  return input.is_step() ? FinishStep(game, error) : YD_OK;
}

extern "C" {

yd_status yd_game_step(yd_game* game, const yd_action* action, yd_error* error) {
  WarmIfCold(game);
  return Guard(error, game,
               [&] { return Play(NeedSound(game), FromC(Need(action, "action")), error); });
}

yd_status yd_game_answer(yd_game* game, yd_text text, yd_error* error) {
  return Guard(error, game, [&] {
    return Play(NeedSound(game), {.verb = Verb::kAnswer, .text = NeedText(text, "text")}, error);
  });
}

yd_status yd_game_supply_bones(yd_game* game, yd_text bytes, yd_error* error) {
  return Guard(error, game, [&] {
    if (NeedSound(game).state.schedule.question.topic != Topic::kBones) {
      Refuse(YD_REJECTED, "the game has not asked for bones");
    }
    return PlayInput(*game, Input::OfBones(NeedText(bytes, "bytes")), error);
  });
}

yd_status yd_game_want_bones(yd_game* game, uint32_t wants_bones, yd_error* error) {
  return Guard(error, game, [&] {
    return PlayInput(NeedSound(game), Input::OfWantBones(wants_bones != 0), error);
  });
}

yd_status yd_game_reseed(yd_game* game, uint64_t seed, yd_error* error) {
  return Guard(error, game,
               [&] { return PlayInput(NeedSound(game), Input::OfReseed(seed), error); });
}

yd_status yd_game_force(yd_game* game, yd_text roll, const yd_forced* results, size_t count,
                        yd_error* error) {
  return Guard(error, game, [&] {
    const char* name = NeedRoll(NeedSound(game).state.content(), NeedText(roll, "roll"));
    return PlayInput(NeedSound(game), Input::OfForce(name, NeedResults(results, count)), error);
  });
}

yd_status yd_game_legal_actions(yd_game* game, yd_action* actions, size_t capacity, size_t* count,
                                yd_error* error) {
  return Guard(error, [&] {
    std::vector<Action>& legal = NeedSound(game).actions;
    ListLegalActions(game->state, legal);
    Need(count, "count") = legal.size();
    if (legal.size() > capacity)
      return Report(error, YD_SHORT_BUFFER, "there are more actions than fit");
    for (size_t index = 0; index < legal.size(); ++index)
      (&Need(actions, "actions"))[index] = ToC(legal[index]);
    return yd_status{YD_OK};
  });
}

yd_status yd_game_prompt(const yd_game* game, yd_prompt* prompt, yd_error* error) {
  return Guard(error, [&] {
    const Topic topic = NeedSound(game).state.schedule.question.topic;
    return Fill(prompt, "prompt",
                {.form = static_cast<int32_t>(FormOf(topic)),
                 .topic = static_cast<int32_t>(topic),
                 .suggestions = static_cast<uint32_t>(SuggestedAnswers(game->state).size()),
                 .question = WordingOf(topic)});
  });
}

yd_status yd_game_suggestion(const yd_game* game, uint32_t number, yd_buffer* text,
                             yd_error* error) {
  return Guard(error, [&] {
    const std::vector<std::string> suggestions = SuggestedAnswers(NeedSound(game).state);
    if (number < 1 || number > suggestions.size())
      Refuse(YD_INVALID_ARGUMENT, "there is no such suggestion");
    return Fill(text, suggestions[number - 1]);
  });
}

yd_status yd_game_audit(const yd_game* game, yd_error* error) {
  return Guard(error, [&] {
    const std::optional<Violation> violation = AuditState(NeedSound(game).state);
    return violation ? ReportViolation(*violation, error) : yd_status{YD_OK};
  });
}

yd_status yd_game_audit_steps(yd_game* game, uint32_t on, yd_error* error) {
  return Guard(error, [&] {
    NeedSound(game).before = on != 0 ? std::make_unique<Game>() : nullptr;
    return YD_OK;
  });
}

}  // extern "C"
}  // namespace yendor::capi
