// Playing a recording's inputs again, and comparing what comes of them.

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "store/bones_file.h"
#include "store/recording.h"
#include "store/save_file.h"
#include "turn/catalog.h"
#include "turn/step.h"

namespace yendor {
namespace {

absl::Status StatusOf(Rejection rejection) {
  return rejection == nullptr ? absl::OkStatus() : absl::FailedPreconditionError(rejection);
}

absl::Status ApplyBones(Game& game, const Input& input, EventLog& log) {
  if (input.bones.empty()) return StatusOf(SupplyBones(game, nullptr, log));
  const auto record =
      ReadBones(game.content(), std::string(input.bones.begin(), input.bones.end()));
  return record.ok() ? StatusOf(SupplyBones(game, &*record, log)) : record.status();
}

absl::Status ApplyForce(Game& game, const Input& input) {
  if (FindRoll(input.text) == nullptr) return StatusOf("there is no such roll");
  const TextId roll = game.texts.Intern(input.text);
  if (roll == TextId::kNone) return StatusOf("the game has no room for another name");
  std::erase_if(game.forced, [roll](const ForcedRoll& forced) { return forced.roll == roll; });
  if (!input.results.empty()) game.forced.push_back({.roll = roll, .results = input.results});
  return absl::OkStatus();
}

// Wording may be improved without changing the rules, so only the facts count.
bool HasSameFacts(const RecordedEvent& recorded, RecordedEvent simulated) {
  simulated.message = recorded.message;
  simulated.hero_message = recorded.hero_message;
  return simulated == recorded;
}

template <HasFields Type>
std::string FirstDifferingField(const Type& one, const Type& other) {
  std::string field;
  Type::ForEachField([&](const char* name, auto member) {
    if (field.empty() && one.*member != other.*member) field = name;
  });
  return field;
}

std::string Mention(const std::optional<RecordedEvent>& event) {
  return event ? Printable(event->rule + " (" + event->key + ")") : "no event";
}

std::string CompareEvents(const RecordedStep& recorded, const RecordedStep& simulated,
                          Verification& result) {
  const auto [was, is] = std::ranges::mismatch(recorded.events, simulated.events, HasSameFacts);
  if (was != recorded.events.end()) result.recorded = *was;
  if (is != simulated.events.end()) result.simulated = *is;
  if (!result.recorded && !result.simulated) return "";
  const std::string event = "event " + std::to_string(was - recorded.events.begin() + 1);
  if (Mention(result.recorded) == Mention(result.simulated)) {
    return event + ", " + Mention(result.recorded) + ", differs in `" +
           FirstDifferingField(*was, *is) + "`";
  }
  return event + " was " + Mention(result.recorded) + " and is now " + Mention(result.simulated);
}

// Empty if nothing differs.
std::string CompareSteps(const RecordedStep& recorded, const RecordedStep& simulated,
                         Verification& result) {
  std::string difference = CompareEvents(recorded, simulated, result);
  result.subsystem = FirstDifferingField(recorded.hashes, simulated.hashes);
  if (!result.subsystem.empty()) {
    return difference + (difference.empty() ? "" : ", and ") + "the state differs in `" +
           result.subsystem + "`";
  }
  if (difference.empty() && (recorded.steps != simulated.steps || recorded.turn != simulated.turn ||
                             recorded.status != simulated.status)) {
    return "its number, turn or status differs";
  }
  return difference;
}

void Conclude(const Recording& recording, const std::string& difference, Verification& result) {
  if (difference.empty()) {
    result.verdict = recording.cut_short ? Verdict::kCutShort : Verdict::kVerified;
    result.explanation = std::to_string(result.matched) + " steps agree";
    if (recording.cut_short) result.explanation += ", and then the recording is cut short";
    return;
  }
  result.verdict = Verdict::kDiffers;
  result.explanation =
      "at step " + std::to_string(recording.steps[result.matched].steps) + ", " + difference;
  if (recording.rules_revision == kRulesRevision) return;
  result.verdict = Verdict::kOtherRevision;
  result.explanation += "; it was recorded under revision " +
                        std::to_string(recording.rules_revision) + " of the rules, and this is " +
                        std::to_string(kRulesRevision);
}

}  // namespace

absl::Status ApplyInput(Game& game, const Input& input, EventLog& log) {
  switch (input.kind) {
    case InputKind::kAction:
      return StatusOf(Step(game, input.action(), log));
    case InputKind::kBones:
      return ApplyBones(game, input, log);
    case InputKind::kForce:
      return ApplyForce(game, input);
    case InputKind::kReseed:
      Reseed(game, input.seed);
      break;
    case InputKind::kWantBones:
      game.wants_bones = input.wanted;
      break;
  }
  return absl::OkStatus();
}

absl::StatusOr<Verification> Verify(std::shared_ptr<const Content> content,
                                    const Recording& recording) {
  absl::StatusOr<Game> game = ReadSave(std::move(content), recording.start);
  if (!game.ok()) return game.status();
  Verification result;
  EventLog log;
  std::string difference;
  for (const RecordedStep& step : recording.steps) {
    const absl::Status applied = ApplyInput(*game, step.input, log);
    difference = applied.ok() ? CompareSteps(step, RecordStep(step.input, *game, log), result)
                              : "the input is now rejected: " + std::string(applied.message());
    if (!difference.empty()) break;
    ++result.matched;
  }
  result.hash = HashGame(*game);
  Conclude(recording, difference, result);
  return result;
}

}  // namespace yendor
